import type { Reach } from '../activities.js';
import type { ShotName } from '../names.js';
import type { DamagePath } from './Body.js';
import type { Flight } from './Flight.js';
import type { Zombie } from './Zombie.js';

/**
 * @pattern TypeObject TypeObject
 * A kind of shot is data: how it flies, whom it can touch and what it does to them.
 */
export interface ShotType {
  readonly name: ShotName;
  readonly flight: Flight;
  readonly damage: number;
  readonly path: DamagePath;
  readonly reach: Reach;

  /** What it does besides damage, unless a shield stops it. */
  readonly effect?: (victim: Zombie) => void;

  /** The damage to each neighbour of its victim, so many rows away at most, and the cap on their sum. */
  readonly splash?: Readonly<{ damage: number; width: number; rows: number; cap: number }>;

  /** What a Torchwood turns it into. */
  readonly heated?: ShotName;
}
