import { DEFAULT_SETTINGS, type Settings } from '../Settings.js';
import type { TerrainName } from './names.js';

export interface PvzSettings extends Settings {
  /** `null` leaves the choice to the terrain menu. */
  readonly terrain: TerrainName | null;
  readonly zombieTypes: number;
  readonly graves: number;
  readonly fogColumns: number;
}

const { waves, plantSlots, startingSun, ...pacing } = DEFAULT_SETTINGS;

/** In the order in which files list them. */
export const USUAL_SETTINGS: PvzSettings = {
  terrain: null,
  waves,
  plantSlots,
  zombieTypes: 6,
  startingSun,
  graves: 7,
  fogColumns: 4,
  ...pacing,
};
