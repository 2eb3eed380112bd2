import { MAX_SUN } from './figures.js';

export interface Settings {
  readonly waves: number;
  readonly plantSlots: number;
  readonly startingSun: number;
  /** In seconds. */
  readonly firstWaveDelay: number;
  /** These four are percentages of the usual figure. */
  readonly zombieSpeed: number;
  readonly waveSize: number;
  readonly waveRate: number;
  readonly skySunRate: number;
}

export const DEFAULT_SETTINGS: Settings = {
  waves: 20,
  plantSlots: 6,
  startingSun: 50,
  firstWaveDelay: 18,
  zombieSpeed: 100,
  waveSize: 100,
  waveRate: 100,
  skySunRate: 100,
};

export const SETTING_RANGES: Readonly<Record<keyof Settings, readonly [min: number, max: number]>> = {
  waves: [1, 100],
  plantSlots: [1, 10],
  startingSun: [0, MAX_SUN],
  firstWaveDelay: [0, 600],
  zombieSpeed: [10, 500],
  waveSize: [10, 1000],
  waveRate: [10, 1000],
  skySunRate: [0, 1000],
};
