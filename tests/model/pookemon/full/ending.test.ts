import { expect, test } from '@jest/globals';
import { unknownCards } from '../../../../src/model/pookemon/full/Scenario.js';
import { attack, endTurn, fire, scene } from './scene.js';

const dying = fire({ health: 10 });

test("a player with no Pokémon left has lost at once; the winner's field, hand and deck are counted", () => {
  const mine = {
    field: [fire(), fire(), fire()],
    hand: unknownCards(5),
    deck: unknownCards(2),
    discard: unknownCards(4),
  };
  const { game, play, events } = scene(mine, { field: [dying] }, { turn: 7, attacks: 12 });
  play(attack(0, 0));
  expect(game.result()).toEqual({
    winner: 0,
    firstSeat: 0,
    measures: { turns: 7, attacks: 13, survivors: 10 },
  });
  expect(events.at(-1)).toEqual({ kind: 'game-ended', winner: 0 });
});

test('the second seat can win too', () => {
  const { game, play } = scene({ field: [dying] }, { field: [fire()] });
  play(endTurn, attack(0, 0));
  expect(game.result()).toMatchObject({ winner: 1, measures: { turns: 2, survivors: 1 } });
});

test.each(['hand', 'deck'])('a last Pokémon in the %s keeps a player in the game', (pile) => {
  const { game, play } = scene({ field: [fire()] }, { field: [dying], [pile]: unknownCards(1) });
  play(attack(0, 0));
  expect(game.result()).toBeNull();
});

test('no move is accepted after the end', () => {
  const { game, play } = scene({ field: [fire(), fire()] }, { field: [dying] });
  play(attack(0, 0));
  expect(game.legalMoves()).toEqual([]);
  expect(game.play(endTurn)).toEqual({ kind: 'no-move-expected' });
});

test('100 turns in a row without an elimination are a draw', () => {
  const { game, play } = scene({ field: [fire()] }, { field: [fire()] });
  for (let turn = 1; turn < 100; turn++) play(endTurn);
  expect(game.result()).toBeNull();
  play(endTurn);
  expect(game.result()).toMatchObject({ winner: null, measures: { turns: 100, survivors: 0 } });
});

test('an elimination starts that count again', () => {
  const { game, play } = scene(
    { field: [fire()] },
    { field: [dying, fire()] },
    { turn: 100, lastEliminationTurn: 0 },
  );
  play(attack(0, 0));
  while (game.result() === null) play(endTurn);
  expect(game.result()?.measures.turns).toBe(200);
});
