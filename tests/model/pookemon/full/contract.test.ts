import type { PookemonTypes } from '../../../../src/model/pookemon/full/PookemonTypes.js';
import { describeGameContract } from '../../../support/gameContract.js';
import { pookemonUnderTest } from './underTest.js';

describeGameContract<PookemonTypes>('POOkemon', {
  ...pookemonUnderTest,
  shortGame: { deckSize: 8 },
  setups: [3, 3, 4, 5, 8, 20, 20, 75].map((deckSize) => ({ settings: { deckSize } })),
});

describeGameContract<PookemonTypes>('POOkemon with powers', {
  ...pookemonUnderTest,
  shortGame: { deckSize: 4 },
  setups: [
    ...[3, 8, 12, 12, 20].map((deckSize) => ({ rules: ['phase2'], settings: { deckSize } })),
    // Those that ask for several picks or change the field, on few cards so that they come up often.
    ...[5, 6, 7].map((deckSize) => ({
      rules: ['phase2'],
      settings: {
        deckSize,
        powers: ['cheat', 'manipulation', 'immunity', 'territory-extension', 'usurpation', 'necromancy'],
      },
    })),
  ],
});
