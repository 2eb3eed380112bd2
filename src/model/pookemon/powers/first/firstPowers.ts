import { BerserkPower } from './BerserkPower.js';
import { EtherAffinityPower } from './EtherAffinityPower.js';
import { KamikazePower } from './KamikazePower.js';
import { PoisoningPower } from './PoisoningPower.js';
import { ProtectionPower } from './ProtectionPower.js';
import { ResistancePower } from './ResistancePower.js';
import { SimpleHealPower } from './SimpleHealPower.js';
import { TerritoryExtensionPower } from './TerritoryExtensionPower.js';

/** The eight powers that the subject asks for. */
export const FIRST_POWERS = [
  new ResistancePower(),
  new BerserkPower(),
  new SimpleHealPower(),
  new PoisoningPower(),
  new KamikazePower(),
  new EtherAffinityPower(),
  new ProtectionPower(),
  new TerritoryExtensionPower(),
] as const;

/** The `name` of any of them: the view does not compile until it has words for each. */
export type FirstPowerName = (typeof FIRST_POWERS)[number]['name'];
