import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Match } from '../../../../src/model/core/Match.js';
import { GAME_FORMAT } from '../../../../src/storage/core/GameFormat.js';
import { draw, newGame, scene, uno } from './scene.js';

/** Seat 0 must draw the one free card, a Skip, and play it: its turn comes again, and the other Skip is free. */
const circle = () =>
  scene('red skip', ['yellow 8, yellow 9', 104], {
    drawPile: ['blue skip'],
    rules: ['forced-play', 'one-round'],
  });

test('a round that the rules force round a circle is blocked after 100 turns', () => {
  const table = circle();
  for (let turn = 1; turn < 100; turn++) table.play(draw);
  expect(table.game.result()).toBeNull();
  table.play(draw);
  expect(table.game.result()?.winner).toBeNull();
});

test('a save keeps the count of those turns', () => {
  const table = circle();
  const resumed = circle();
  for (let turn = 1; turn < 100; turn++) table.play(draw);
  resumed.game.restore(v.parse(uno.get(GAME_FORMAT).snapshot, table.game.snapshot()) as never);
  resumed.play(draw);
  expect(resumed.game.result()?.winner).toBeNull();
});

test('effects stops bluffing before it holds the whole box, so that its rounds have a winner', () => {
  const { game } = newGame({ seed: 32, seats: 2, rules: ['one-round'] });
  const match = new Match(game, 32);
  let largest = 0;
  while (!match.isOver()) {
    match.playWith(uno.strategy(itemAt(['effects', 'expert'], game.seatToAct())) as never);
    largest = Math.max(largest, game.viewFor(0).hand.length);
  }
  expect(game.result()?.winner).toBe(1);
  expect(largest > 25).toBe(true);
  expect(largest < 50).toBe(true);
});
