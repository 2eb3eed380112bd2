import type { ZombieActivity } from '../activities.js';
import type { ZombieName } from '../names.js';
import type { ReadonlyTerrain } from '../readonly/ReadonlyTerrain.js';
import type { Plot } from './Plot.js';

/** The zombies that appear on the lawn itself after the last wave: where, how many at most, and how. */
export type Ambush = Readonly<{ isSpot: (plot: Plot) => boolean; size: number; entrance: ZombieActivity }>;

/** A terrain is data: its soil, its light, its hazards and the zombies that suit it. */
export interface Terrain extends ReadonlyTerrain {
  readonly hasGraves: boolean;
  readonly hasFog: boolean;

  /** How many columns start with Flower Pots. */
  readonly pottedColumns: number;
  readonly ambush: Ambush | null;

  /** Those from which a roster is drawn, besides the ones that go everywhere. */
  readonly zombies: readonly ZombieName[];
}
