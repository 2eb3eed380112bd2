import type { Colour } from '../cards/Colour.js';
import type { Camp } from '../Viewpoint.js';

/** What everyone may know of one player. */
export interface Side extends Camp {
  /** For each of the latest draws, oldest first: the colour that was not followed, or `null` for a penalty. */
  readonly drewOn: readonly (Colour | null)[];
}
