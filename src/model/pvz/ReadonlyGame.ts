import type { Point } from './geometry.js';
import type { PhaseName } from './PhaseName.js';
import type { Settings } from './Settings.js';

export type ShownObject = Point & Readonly<{ id: number; name: string; looks: readonly string[] }>;

/** `charge` goes from 0, just used, to 1, ready. */
export type SeedPacket = Readonly<{ plant: string; cost: number; isAffordable: boolean; charge: number }>;

/** A game as a view gets it: all can be read, and nothing changed. */
export interface ReadonlyGame {
  readonly phaseName: PhaseName;
  readonly settings: Settings;
  readonly sun: number;
  readonly wave: number;
  /** The plants that can be picked, and the packets of those that were. */
  readonly menu: readonly Readonly<{ name: string; cost: number }>[];
  readonly packets: readonly SeedPacket[];
  /** The zombies that will come. */
  readonly roster: readonly string[];
  readonly objects: readonly ShownObject[];
}
