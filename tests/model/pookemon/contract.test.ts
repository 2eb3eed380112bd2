import { describeGameContract } from '../../support/gameContract.js';
import { pookemonUnderTest } from './underTest.js';

describeGameContract('POOkemon', {
  ...pookemonUnderTest,
  setups: [3, 3, 4, 5, 8, 20, 20, 75].map((deckSize) => ({ settings: { deckSize } })),
});
