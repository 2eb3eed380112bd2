import type { Variant } from '../../../../src/model/uno/full/variants/Variant.js';
import { unknownCards } from '../../../../src/model/uno/full/Scenario.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { describeGameContract } from '../../../support/gameContract.js';
import { unoUnderTest } from './underTest.js';

const MIXES: Variant[][] = [
  [],
  ['stacking', 'jump-in', 'seven-zero', 'official'],
  ['draw-until-playable', 'no-bluff'],
  ['free-pass', 'forced-play', 'jump-in'],
  ['seven-zero', 'draw-until-playable', 'official'],
  ['stacking', 'no-bluff', 'forced-play'],
  ['jump-in', 'stacking', 'draw-until-playable'],
  ['forced-play', 'seven-zero'],
  ['stacking', 'jump-in', 'seven-zero', 'draw-until-playable', 'forced-play', 'no-bluff'],
];

// From 2 to 10 players. Moves drawn at random make long rounds, so most tables start with three cards a hand.
// The table of two has a seed that ends soon, and the table of four plays several rounds.
describeGameContract<UnoTypes>('UNO', {
  ...unoUnderTest,
  shortGame: { targetScore: 50 },
  setups: MIXES.map((mix, index) => {
    const seats = index + 2;
    if (seats === 2) return { seats, seed: 15, rules: ['one-round', ...mix] };
    if (seats <= 4)
      return { seats, rules: mix, settings: { targetScore: seats === 4 ? 150 : 50, strictUno: false } };
    const players = Array.from({ length: seats }, () => ({ hand: unknownCards(3) }));
    return { seats, rules: ['one-round', ...mix], scenario: { players } };
  }),
});
