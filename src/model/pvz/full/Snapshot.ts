import type { RandomState } from '../../core/Random.js';
import type { Point, TilePosition } from '../geometry.js';
import type { Course } from './Course.js';
import type { PlantName, ShotName, TerrainName, ZombieName } from './names.js';
import type { Phase } from './Phase.js';
import type { PvzSettings } from './PvzSettings.js';
import type { ReadonlyAction } from './readonly/ReadonlyAction.js';
import type { ReadonlyBody } from './readonly/ReadonlyBody.js';
import type { ReadonlyPickup } from './readonly/ReadonlyPickup.js';
import type { ReadonlyPlant } from './readonly/ReadonlyPlant.js';
import type { ReadonlyZombie } from './readonly/ReadonlyZombie.js';

// A key that ends in `At` or `Until`, and `since`, is a time on the garden's clock, in ticks.

export type PlantSnapshot = TilePosition &
  Pick<ReadonlyPlant, 'id' | 'health' | 'activity' | 'since' | 'dueAt' | 'aimX'> &
  Readonly<{ name: PlantName; startedAt: number; target: number | null }>;

export type BodySnapshot = Pick<ReadonlyBody, 'health' | 'armour' | 'tool'> &
  Readonly<{ armourHealth: number }>;

export type AilmentsSnapshot = Readonly<{ chilledUntil: number; frozenUntil: number; butteredUntil: number }>;

export type ActionSnapshot = Pick<ReadonlyAction, 'activity' | 'since'> &
  Readonly<{ duration: number; remaining: number; drift: number }>;

export type ZombieSnapshot = BodySnapshot &
  AilmentsSnapshot &
  ActionSnapshot &
  Pick<ReadonlyZombie, 'id' | 'row' | 'x' | 'y' | 'facesHouse' | 'isHypnotised'> &
  Readonly<{ name: ZombieName; pace: number; wave: number; countdown: number; escort: readonly number[] }>;

export type ShotSnapshot = Readonly<{ id: number; name: ShotName }> & Point & Course;

export type PickupSnapshot = Omit<ReadonlyPickup, 'vanishesAt'>;

export type MowerSnapshot = Readonly<{ id: number; row: number; x: number; isRunning: boolean }>;

export type PacketSnapshot = Readonly<{ plant: PlantName; readyAt: number }>;

export type LawnSnapshot = Readonly<{
  terrain: TerrainName;
  graves: readonly TilePosition[];
  ladders: readonly TilePosition[];
  craters: readonly (TilePosition & Readonly<{ filledAt: number }>)[];
  ice: readonly Readonly<{ row: number; fromX: number; meltsAt: number }>[];
}>;

export type BankSnapshot = Readonly<{ sun: number; coins: number; packets: readonly PacketSnapshot[] }>;

export type SkySnapshot = Readonly<{ skySuns: number; skySunAt: number; fogBackAt: number }>;

export type LevelSnapshot = Readonly<{
  roster: readonly ZombieName[];
  wave: number;
  waveAt: number;
  nextWaveAt: number;
  callHealth: number;
  ambushAt: number | null;
}>;

export type SceneSnapshot = Readonly<{
  nextId: number;
  plants: readonly PlantSnapshot[];
  zombies: readonly ZombieSnapshot[];
  shots: readonly ShotSnapshot[];
  pickups: readonly PickupSnapshot[];
  mowers: readonly MowerSnapshot[];
}>;

export type GardenSnapshot = LawnSnapshot &
  BankSnapshot &
  SkySnapshot &
  LevelSnapshot &
  SceneSnapshot &
  Readonly<{ settings: PvzSettings; now: number; kills: number; random: RandomState }>;

/** The program's memento, with all that the other terrains add to it. */
export type Snapshot = GardenSnapshot & Readonly<{ phase: Phase; ticks: number }>;
