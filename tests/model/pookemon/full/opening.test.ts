import { expect, test } from '@jest/globals';
import { itemAt } from '../../../../src/model/core/lists.js';
import { attack, endTurn, newGame } from './scene.js';

const seeds = Array.from({ length: 200 }, (_, seed) => seed);

test('the first player is chosen at random', () => {
  const starts = seeds.filter((seed) => newGame(seed).game.seatToAct() === 0).length;
  expect(Math.abs(starts - 100)).toBeLessThan(25);
});

test('the player who starts has 20 cards, and the other 21; each draws 5', () => {
  for (const seed of seeds.slice(0, 10)) {
    const { game, side } = newGame(seed);
    expect(side(game.seatToAct())).toMatchObject({ handSize: 5, deckSize: 15 });
    expect(side(1 - game.seatToAct())).toMatchObject({ handSize: 5, deckSize: 16 });
  }
});

test('with the smallest decks, each draws what there is', () => {
  const { game, side } = newGame(1, { deckSize: 3 });
  expect(side(game.seatToAct())).toMatchObject({ handSize: 3, deckSize: 0 });
  expect(side(1 - game.seatToAct())).toMatchObject({ handSize: 4, deckSize: 0 });
});

test('the first player places 3, then the second does, and then the first takes turn 1', () => {
  const { game, view, play, field } = newGame(1);
  const first = game.seatToAct();
  const placers = [];
  while (view().turn === 0) {
    placers.push(game.seatToAct());
    play(itemAt(game.legalMoves(), 0));
  }
  expect(placers).toEqual([first, first, first, 1 - first, 1 - first, 1 - first]);
  expect([...field(0), ...field(1)]).not.toContain(null);
  expect(view()).toMatchObject({ turn: 1, seatToAct: first });
});

test('nobody attacks or passes during the opening', () => {
  const { game } = newGame(1);
  expect(game.play(attack(0, 0))).toEqual({ kind: 'must-place' });
  expect(game.play(endTurn)).toEqual({ kind: 'must-place' });
});

test('the first event says who begins', () => {
  const { game, events } = newGame(1);
  expect(events[0]).toEqual({ kind: 'game-started', firstSeat: game.seatToAct() });
});
