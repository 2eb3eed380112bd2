import { expect, test } from '@jest/globals';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Phase } from '../../../../src/model/pookemon/full/Phase.js';
import { fire, newGame, scene } from './scene.js';

const one = { field: [fire()] };

test.each([
  [{ turn: 5, activeSeat: 1 }, 1],
  [{ turn: 4, activeSeat: 1 }, 0],
  [{ turn: 4, activeSeat: 0 }, 1],
])('in a scenario at %j, seat %i began: it plays the odd turns', (moment, firstSeat) => {
  expect(scene(one, one, moment).game.snapshot().firstSeat).toBe(firstSeat);
});

test('a scenario that starts late does not start near a draw', () => {
  expect(scene(one, one, { turn: 500 }).game.snapshot().lastEliminationTurn).toBe(499);
});

test('a Pokémon that a scenario puts in the discard pile has no health', () => {
  expect(scene({ ...one, discard: [{ name: 'Mew' }] }, one).side(0).discard).toMatchObject([
    { name: 'Mew', health: 0 },
  ]);
});

test('a save of Phase 1 says nothing of powers', () => {
  expect(JSON.stringify(newGame(1).game.snapshot())).not.toMatch(/power|effects|pending/);
});

test.each([{}, { firstSeat: 1 }, { activeSeat: 1 }])(
  'a scenario of turn 0 has both players open: %j',
  (seats) => {
    const deck = [{}, {}, {}, {}];
    const { game, field } = scene({ deck }, { deck }, { phase: Phase.Deal, turn: 0, ...seats });
    expect(game.seatToAct()).toBe(Object.values(seats)[0] ?? 0);
    while (game.snapshot().turn === 0) game.play(itemAt(game.legalMoves(), 0));
    expect([...field(0), ...field(1)]).not.toContain(null);
  },
);
