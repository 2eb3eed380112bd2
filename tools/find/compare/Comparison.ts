import type { DrawnDiagram } from '../../read/drawn/Drawn.js';
import type { Families } from './Families.js';
import type { Findings } from './Findings.js';
import type { Identities } from './Identities.js';

/** What the stages of one comparison share. */
export type Comparison = Readonly<{
  diagram: DrawnDiagram;
  families: Families;
  identities: Identities;
  findings: Findings;
}>;
