import type { RandomState } from '../core/Random.js';
import type { PlantActivity, ZombieActivity } from './activities.js';
import type { ArmourName, ToolName } from './items.js';
import type { PickupName, PlantName, ShotName, TerrainName, ZombieName } from './names.js';
import type { Phase } from './Phase.js';
import type { PvzSettings } from './PvzSettings.js';
import type { TilePosition } from './geometry.js';

// A key that ends in `At` or `Until`, and `since`, is a time on the garden's clock, in ticks.

export type PlantSnapshot = Readonly<{
  id: number;
  name: PlantName;
  row: number;
  column: number;
  health: number;
  activity: PlantActivity;
  since: number;
  dueAt: number;
  startedAt: number;
  target: number | null;
  aimX: number;
}>;

export type BodySnapshot = Readonly<{
  health: number;
  armour: ArmourName | null;
  armourHealth: number;
  tool: ToolName | null;
}>;

export type AilmentsSnapshot = Readonly<{ chilledUntil: number; frozenUntil: number; butteredUntil: number }>;

export type ActionSnapshot = Readonly<{
  activity: ZombieActivity;
  since: number;
  duration: number;
  remaining: number;
  drift: number;
}>;

export type ZombieSnapshot = BodySnapshot &
  AilmentsSnapshot &
  ActionSnapshot &
  Readonly<{
    id: number;
    name: ZombieName;
    row: number;
    x: number;
    y: number;
    pace: number;
    facesHouse: boolean;
    isHypnotised: boolean;
    wave: number;
    countdown: number;
    escort: readonly number[];
  }>;

export type ShotSnapshot = Readonly<{
  id: number;
  name: ShotName;
  x: number;
  y: number;
  dx: number;
  dy: number;
  since: number;
  endsAt: number;
  target: number | null;
}>;

export type PickupSnapshot = Readonly<{
  id: number;
  name: PickupName;
  value: number;
  x: number;
  y: number;
  since: number;
  landsAt: number;
}>;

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

/**
 * @pattern Memento Memento
 * The whole state of a game as plain data, down to each timer, so that a saved game continues identically.
 */
export type Snapshot = GardenSnapshot & Readonly<{ phase: Phase; ticks: number }>;
