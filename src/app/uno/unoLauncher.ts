import { SEATS, TARGET_SCORE } from '../../model/uno/full/figures.js';
import { CONFLICTS, VARIANTS } from '../../model/uno/full/variants/Variant.js';
import type { UnoSettings } from '../../model/uno/full/UnoSettings.js';
import type { GameLauncher } from '../core/GameLauncher.js';

export const unoLauncher: GameLauncher = {
  name: 'uno',
  seats: SEATS,
  players: {
    play: ['human', 'adaptive', 'adaptive', 'adaptive'],
    simulate: ['adaptive', 'adaptive', 'adaptive', 'adaptive'],
  },
  variants: VARIANTS,
  defaultRules: [],
  conflicts: CONFLICTS,
  options: [
    { name: 'target-score', kind: 'integer' },
    { name: 'strict-uno', kind: 'flag' },
  ],
  defaultSettings: (): UnoSettings => ({ targetScore: TARGET_SCORE.usual, strictUno: false }),
  lengthMeasure: 'turns',
  load: async () => (await import('./unoParts.js')).unoParts,
};
