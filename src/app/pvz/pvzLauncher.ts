import { type PvzSettings, USUAL_SETTINGS } from '../../model/pvz/full/PvzSettings.js';
import type { GameLauncher } from '../core/GameLauncher.js';

export const pvzLauncher: GameLauncher = {
  name: 'pvz',
  isRealTime: true,
  seats: { min: 1, max: 1 },
  players: { play: ['human'], simulate: ['expert'] },
  variants: [],
  defaultRules: [],
  conflicts: [],
  options: [{ name: 'terrain', kind: 'text' }],
  defaultSettings: (): PvzSettings => USUAL_SETTINGS,
  lengthMeasure: 'seconds',
  load: async () => (await import('./pvzParts.js')).pvzParts,
};
