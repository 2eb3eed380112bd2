import type { PacManSnapshot } from './actors/PacMan.js';
import type { FrightSnapshot } from './clocks/Fright.js';
import type { GhostSnapshot } from './ghosts/GhostSnapshot.js';
import type { HouseSnapshot } from './house/GhostHouse.js';
import type { Snapshot } from './Snapshot.js';

/** A snapshot that may leave anything out. The ghosts that it lists are the only ones in play. */
export type Scenario = Partial<
  Omit<Snapshot, 'pacMan' | 'ghosts' | 'house' | 'fright'> &
    Readonly<{
      pacMan: Partial<PacManSnapshot>;
      ghosts: readonly (Partial<GhostSnapshot> & Pick<GhostSnapshot, 'type'>)[];
      house: Partial<HouseSnapshot>;
      fright: Partial<FrightSnapshot>;
    }>
>;
