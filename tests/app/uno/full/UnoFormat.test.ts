import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { unoLauncher } from '../../../../src/app/uno/unoLauncher.js';
import { BOX } from '../../../../src/model/uno/cards/faces.js';
import { isNumberCard } from '../../../../src/model/uno/full/box.js';
import { GAME_FORMAT } from '../../../../src/storage/core/GameFormat.js';
import { newGame } from '../../../model/uno/full/scene.js';
import { loadGame } from '../../../support/loadGame.js';

const format = (await loadGame(unoLauncher, 'en')).get(GAME_FORMAT);
const players = [{}, {}];

test('cards may be written in French or in English, in any case', () => {
  const position = {
    discardPile: ['joker VERT'],
    players: [{ hand: ['Rouge 5', 'bleu passer', 'Wild', null] }, { hand: 1 }],
  };
  expect(v.parse(format.scenario, position)).toEqual({
    discardPile: ['green wild'],
    players: [{ hand: ['red 5', 'blue skip', 'wild', null] }, { hand: [null] }],
  });
});

test('a French card may have its colour first or last', () => {
  const hand = [
    '5 rouge',
    'Passer bleu',
    '+2 jaune',
    '2 jaune',
    'Inversion verte',
    'inversion bleu',
    'vert Inversion',
  ];
  const names = [
    'red 5',
    'blue skip',
    'yellow +2',
    'yellow 2',
    'green reverse',
    'blue reverse',
    'green reverse',
  ];
  expect(v.parse(format.scenario, { players: [{ hand }, {}] })).toEqual({ players: [{ hand: names }, {}] });
});

test.each([
  [{ players, firstSeat: 2 }, 'no seat 2'],
  [{ players, idlePasses: 10 }, 'from 0 to 9'],
  [{ players, phase: 'answer', pending: { card: 'red +2', extraDraws: 108 } }, 'from 0 to 50'],
  [{ players: [{ hand: ['red 0'] }, { hand: ['red 0'] }] }, 'only 1 card "red 0"'],
  [{ players: [{ hand: 101 }, {}] }, 'has 109 cards'],
  [{ players: [{ hand: BOX.filter((name) => isNumberCard(name)) }, {}] }, 'no number card is left'],
  [{ players: [{ hand: 0 }, {}] }, 'player 1 has no card'],
  [{ players, activeSeat: 2 }, 'no seat 2'],
  [{ players, rounds: [{ winner: 5, points: 1 }] }, 'no seat 5'],
  [{ players, direction: 0 }, '1 or -1'],
  [{ players, discardPile: ['wild'] }, 'the top discard has a colour'],
  [{ players, phase: 'first-colour' }, 'the top discard has a colour'],
  [{ players, phase: 'answer' }, 'a card is pending'],
  [{ players, pending: { card: 'red 1' } }, 'a card is pending'],
  [{ players, phase: 'answer', pending: { card: '+4' } }, 'has a named colour'],
  [{ players, phase: 'catch', pending: { card: 'red 7', target: 0 } }, 'its own player'],
  [{ players, phase: 'catch', pending: { card: 'red 7', catchersLeft: 2 } }, 'catchersLeft'],
  [{ players, phase: 'game-over' }, 'not over'],
])('an impossible position is refused (%#): %s', (position, cause) => {
  expect(() => v.parse(format.scenario, position)).toThrow(cause);
});

test('a snapshot that has lost a card is refused', () => {
  const snapshot = newGame().game.snapshot();
  expect(() => v.parse(format.snapshot, { ...snapshot, drawPile: snapshot.drawPile.slice(1) })).toThrow(
    'has 107 cards',
  );
});
