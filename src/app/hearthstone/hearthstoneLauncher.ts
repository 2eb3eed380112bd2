import { ORIGINAL_TURN_LIMIT, USUAL_TURN_LIMIT } from '../../model/hearthstone/full/figures.js';
import type { HearthstoneSettings } from '../../model/hearthstone/full/HearthstoneSettings.js';
import { VARIANTS } from '../../model/hearthstone/full/Rules.js';
import type { GameLauncher } from '../core/GameLauncher.js';

export const hearthstoneLauncher: GameLauncher = {
  name: 'hearthstone',
  seats: { min: 2, max: 2 },
  players: { play: ['human', 'expert'], simulate: ['expert', 'expert'] },
  variants: VARIANTS,
  defaultRules: ['assignment'],
  conflicts: [['assignment', 'original']],
  options: [
    { name: 'heroes', kind: 'list' },
    { name: 'turn-limit', kind: 'integer' },
  ],
  defaultSettings: (purpose): HearthstoneSettings => ({
    heroes: [],
    turnLimit: purpose === 'simulate' ? ORIGINAL_TURN_LIMIT : USUAL_TURN_LIMIT,
  }),
  lengthMeasure: 'turns',
  load: async () => (await import('./hearthstoneParts.js')).hearthstoneParts,
};
