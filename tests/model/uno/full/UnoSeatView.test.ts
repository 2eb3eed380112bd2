import { expect, test } from '@jest/globals';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { Random } from '../../../../src/model/core/Random.js';
import { A, B, card, draw, scene } from './scene.js';

test("a seat sees its own hand, and of another's only the size", () => {
  const { game } = scene('red 5', ['wild, blue 1, red 9', 'green 1, green 2']);
  const view = game.viewFor(A);
  expect(view.sortedHand.map(({ name }) => name)).toEqual(['red 9', 'blue 1', 'wild']);
  expect(view.side(B)).toEqual({ handSize: 2, score: 0, drewOn: [] });
  expect(game.viewFor(SPECTATOR).hand).toEqual([]);
  expect(game.viewFor(B).ownMoves).toEqual([]);
  expect(JSON.stringify(view)).not.toContain('green');
});

test('the table remembers on which colour a player drew, and the penalty cards since', () => {
  const table = scene('red 5', ['blue 1', 'red +2, red 1, red 2'], { drawPile: ['blue 2'] });
  table.play(draw, card('red +2'));
  expect(table.game.viewFor(B).side(A).drewOn).toEqual(['red', null, null]);
});

test('an imagined game keeps what the seat knows, and does not depend on the rest', () => {
  const [imagined, other] = [1, 2].map((seed) => {
    const { game } = scene('red 5', ['wild, blue 1', 4, 5], { seed });
    return game.viewFor(A).imagine(Random.fromSeed(9)).snapshot();
  });
  expect(other).toEqual(imagined);
  expect(imagined?.players.map(({ hand }) => hand.length)).toEqual([2, 4, 5]);
  expect(imagined).toMatchObject({ discardPile: ['red 5'], players: [{ hand: ['wild', 'blue 1'] }, {}, {}] });
});
