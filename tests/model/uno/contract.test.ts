import type { Variant } from '../../../src/model/uno/rules/Variant.js';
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

// From 2 to 10 players. Moves drawn at random make long rounds, so only the first two games have several.
describeGameContract('UNO', {
  ...unoUnderTest,
  setups: MIXES.map((mix, index) => ({
    seats: index + 2,
    rules: index < 2 ? mix : ['one-round', ...mix],
    settings: { targetScore: 100, strictUno: false },
  })),
});
