import type { Variant } from '../../../src/model/uno/rules/Variant.js';
import { unknownCards } from '../../../src/model/uno/Scenario.js';
import { describeGameContract } from '../../support/gameContract.js';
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
describeGameContract('UNO', {
  ...unoUnderTest,
  setups: MIXES.map((mix, index) => {
    const seats = index + 2;
    if (seats <= 3) return { seats, rules: mix, settings: { targetScore: 50, strictUno: false } };
    const players = Array.from({ length: seats }, () => ({ hand: unknownCards(3) }));
    return { seats, rules: ['one-round', ...mix], scenario: { players } };
  }),
});
