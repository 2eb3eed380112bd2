import type { Setup } from '../../model/core/Setup.js';
import { DECK_SIZE } from '../../model/pookemon/full/figures.js';
import type { PookemonSettings } from '../../model/pookemon/full/PookemonSettings.js';
import type { PookemonTypes } from '../../model/pookemon/full/PookemonTypes.js';
import { mentionsPowers } from '../../model/pookemon/full/powers/mentionsPowers.js';
import type { GameLauncher } from '../core/GameLauncher.js';

export const pookemonLauncher: GameLauncher = {
  name: 'pookemon',
  seats: { min: 2, max: 2 },
  players: { play: ['human', 'classic'], simulate: ['classic', 'classic'] },
  variants: ['phase1', 'phase2'],
  defaultRules: ['phase1'],
  conflicts: [['phase1', 'phase2']],
  options: [
    { name: 'deck-size', kind: 'integer' },
    { name: 'powers', kind: 'list' },
  ],
  defaultSettings: (): PookemonSettings => ({ deckSize: DECK_SIZE.usual }),
  lengthMeasure: 'turns',
  impliedRules: (setup: Setup<PookemonTypes>) => (mentionsPowers(setup) ? ['phase2'] : []),
  load: async () => (await import('./pookemonParts.js')).pookemonParts,
};
