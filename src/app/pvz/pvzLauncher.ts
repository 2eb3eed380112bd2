import { type PvzSettings, USUAL_SETTINGS } from '../../model/pvz/PvzSettings.js';
import type { GameLauncher } from '../core/games/GameLauncher.js';

export const pvzLauncher: GameLauncher = {
  name: 'pvz',
  seats: { min: 1, max: 1 },
  players: { play: ['human'], simulate: ['expert'] },
  variants: [],
  defaultRules: [],
  conflicts: [],
  options: [{ name: 'terrain', kind: 'text' }],
  defaultSettings: (): PvzSettings => USUAL_SETTINGS,
  lengthMeasure: 'seconds',
  loadGuide: async () => (await import('../../view/pvz/guide/pvzGuide.js')).pvzGuide,
  load: async () => (await import('./pvzParts.js')).pvzParts,
};
