import type { PickupName, PlantName, ShotName, TerrainName } from '../names.js';

export type Soil = 'grass' | 'water' | 'roof';

export interface ReadonlyTerrain {
  readonly name: TerrainName;

  /** The soil of each row, from the top. */
  readonly rows: readonly Soil[];
  readonly isNight: boolean;

  /** How many columns rise from the house, before the flat. */
  readonly slopeColumns: number;
}

export interface ReadonlyPlot {
  readonly row: number;
  readonly column: number;
  readonly soil: Soil;
  readonly hasGrave: boolean;
  readonly hasCrater: boolean;
  readonly hasIce: boolean;
  readonly hasLadder: boolean;
}

export interface ReadonlyShot {
  readonly id: number;
  readonly name: ShotName;

  /** The place on the ground beneath it, and its step at each tick. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly isLobbed: boolean;

  /** From 0 to 1 along its flight, which gives a lob its height. */
  readonly progress: number;
}

export interface ReadonlyPickup {
  readonly id: number;
  readonly name: PickupName;
  readonly value: number;

  /** Where it is now: a sun from the sky is still falling until `landsAt`. */
  readonly x: number;
  readonly y: number;
  readonly since: number;
  readonly landsAt: number;
  readonly vanishesAt: number;
}

export interface ReadonlyMower {
  readonly id: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly isRunning: boolean;
}

export type Packet = Readonly<{
  plant: PlantName;
  cost: number;
  isAffordable: boolean;

  /** From 0, just used, to 1, ready. */
  charge: number;
}>;

export interface WaveProgress {
  /** How many waves have come, out of `waves`. */
  readonly wave: number;
  readonly waves: number;

  /** The numbers of the huge waves. */
  readonly flags: readonly number[];

  /** When the latest wave came. */
  readonly waveAt: number;
  readonly isHugeWaveAnnounced: boolean;
}
