import type { ShotType } from '../../garden/ShotType.js';
import type { Reach } from '../activities.js';
import type { ShotName } from '../names.js';
import type { Flight } from './Flight.js';
import type { DamagePath } from './FullBody.js';
import type { FullZombie } from './FullZombie.js';

/** A kind of shot, with whom it can touch and what else it does to them. */
export interface FullShotType extends ShotType {
  readonly name: ShotName;
  /** Left out for a shot that flies level. */
  readonly flight?: Flight;
  readonly path: DamagePath;
  readonly reach: Reach;
  /** What it does besides damage, unless a shield stops it. */
  readonly effect?: (victim: FullZombie) => void;
  /** The damage to each neighbour of its victim, so many rows away at most, and the cap on their sum. */
  readonly splash?: Readonly<{ damage: number; width: number; rows: number; cap: number }>;
  /** What a Torchwood turns it into. */
  readonly heated?: ShotName;
}
