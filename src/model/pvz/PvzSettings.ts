import type { TerrainName } from './names.js';

export interface PvzSettings {
  /** `null` leaves the choice to the terrain menu. */
  readonly terrain: TerrainName | null;
  readonly waves: number;
  readonly plantSlots: number;
  readonly zombieTypes: number;
  readonly startingSun: number;
  readonly graves: number;
  readonly fogColumns: number;

  /** In seconds. */
  readonly firstWaveDelay: number;

  /** These four are percentages of the usual figure. */
  readonly zombieSpeed: number;
  readonly waveSize: number;
  readonly waveRate: number;
  readonly skySunRate: number;
}

export const USUAL_SETTINGS: PvzSettings = {
  terrain: null,
  waves: 20,
  plantSlots: 6,
  zombieTypes: 6,
  startingSun: 50,
  graves: 7,
  fogColumns: 4,
  firstWaveDelay: 18,
  zombieSpeed: 100,
  waveSize: 100,
  waveRate: 100,
  skySunRate: 100,
};
