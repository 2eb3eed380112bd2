import type { Setup } from '../../model/core/Setup.js';
import { DECK_SIZE } from '../../model/pookemon/full/figures.js';
import type { PookemonSettings } from '../../model/pookemon/full/PookemonSettings.js';
import type { PookemonTypes } from '../../model/pookemon/full/PookemonTypes.js';
import { mentionsPowers } from '../../model/pookemon/full/powers/mentionsPowers.js';
import type { GameLauncher } from '../core/games/GameLauncher.js';
import { STEP_OUTLINES } from './stepOutlines.js';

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
  steps: STEP_OUTLINES,
  editions: [
    { name: 'phase1', entry: 'app/pookemon/steps/step3.ts' },
    { name: 'phase2', entry: 'app/pookemon/steps/step5.ts' },
  ],
  impliedRules: (setup: Setup<PookemonTypes>) => (mentionsPowers(setup) ? ['phase2'] : []),
  loadGuide: async () => (await import('../../view/pookemon/full/guide/pookemonGuide.js')).pookemonGuide,
  load: async () => (await import('./full/pookemonParts.js')).pookemonParts,
};
