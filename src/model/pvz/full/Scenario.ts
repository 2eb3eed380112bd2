import type { PlantName, TerrainName, ZombieName } from './names.js';
import type { PlantSnapshot, ZombieSnapshot } from './Snapshot.js';
import type { TilePosition } from '../geometry.js';

export type PlantDraft = Pick<PlantSnapshot, 'name' | 'row' | 'column'> &
  Partial<Pick<PlantSnapshot, 'health'>> &
  Readonly<{
    /** Wakes a mushroom by day, and arms a Potato Mine. */
    isReady?: boolean;
  }>;

export type ZombieDraft = Pick<ZombieSnapshot, 'name' | 'row'> &
  Partial<Pick<ZombieSnapshot, 'x' | 'health' | 'armourHealth' | 'pace'>>;

/** A position written by hand. What it leaves out is as at the start of a level on its terrain. */
export type Scenario = Readonly<{
  terrain: TerrainName;

  /** With packets, all of them ready, the defence has begun. Without, the plants are still to be picked. */
  packets?: readonly PlantName[];
  roster?: readonly ZombieName[];
  sun?: number;

  /** How many waves have come. */
  wave?: number;

  /** The rows that still have their mower. */
  mowers?: readonly number[];
  graves?: readonly TilePosition[];

  /** A plant that needs a Lily Pad or a Flower Pot is given one. */
  plants?: readonly PlantDraft[];
  zombies?: readonly ZombieDraft[];
}>;
