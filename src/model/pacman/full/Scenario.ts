import type { FrightSnapshot, GhostSnapshot, HouseSnapshot, PacManSnapshot, Snapshot } from './Snapshot.js';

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
