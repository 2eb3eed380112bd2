// What each part of the garden writes of itself, and alone reads back. A key in `At` or `Until` is a tick.
import type { Point, TilePosition } from './geometry.js';
import type { Settings } from './Settings.js';

export type PlantMemento = TilePosition &
  Readonly<{ id: number; name: string; health: number; activity: string; dueAt: number }>;
export type BodyMemento = Readonly<{ health: number; armour: string | null; armourHealth: number }>;
export type ChillMemento = Readonly<{ chilledUntil: number }>;
export type ZombieMemento = BodyMemento &
  ChillMemento &
  Readonly<{ id: number; name: string; row: number; x: number; pace: number; wave: number }>;
export type ShotMemento = Point & Readonly<{ id: number; name: string; since: number }>;
export type SunMemento = Point & Readonly<{ id: number; value: number; landsAt: number }>;
export type MowerMemento = Readonly<{ id: number; row: number; x: number; isRunning: boolean }>;

export type SceneMemento = Readonly<{
  nextId: number;
  plants: readonly PlantMemento[];
  zombies: readonly ZombieMemento[];
  shots: readonly ShotMemento[];
  pickups: readonly SunMemento[];
  mowers: readonly MowerMemento[];
}>;

export type BankMemento = Readonly<{
  sun: number;
  packets: readonly Readonly<{ plant: string; readyAt: number }>[];
}>;
export type SkyMemento = Readonly<{ skySuns: number; skySunAt: number }>;
export type LevelMemento = Readonly<{
  roster: readonly string[];
  wave: number;
  waveAt: number;
  nextWaveAt: number;
  callHealth: number;
}>;

export type GardenMemento = SceneMemento &
  BankMemento &
  SkyMemento &
  LevelMemento &
  Readonly<{ settings: Settings; now: number; random: readonly number[] }>;
