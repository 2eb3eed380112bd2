import { describe, expect, test } from '@jest/globals';
import { Hand } from '../../../src/model/uno/cards/Hand.js';
import { CompositeEffect } from '../../../src/model/uno/effects/CompositeEffect.js';
import { DrawEffect } from '../../../src/model/uno/effects/DrawEffect.js';
import type { Effect } from '../../../src/model/uno/effects/Effect.js';
import { ReverseEffect } from '../../../src/model/uno/effects/ReverseEffect.js';
import { SkipEffect } from '../../../src/model/uno/effects/SkipEffect.js';
import { ClassicRulesFactory } from '../../../src/model/uno/rules/ClassicRulesFactory.js';
import { Mode } from '../../../src/model/uno/rules/Mode.js';
import { Board } from '../../../src/model/uno/table/Board.js';
import { DiscardPile } from '../../../src/model/uno/table/DiscardPile.js';
import { DrawPile } from '../../../src/model/uno/table/DrawPile.js';
import { B, C, scene } from './scene.js';

const box = new ClassicRulesFactory().create(Mode.Standard, 3).cards.box();

test('the box holds 108 cards, worth 1,240 points', () => {
  expect(box).toHaveLength(108);
  expect(new Hand(box).points()).toBe(1240);
});

test.each([
  ['red 0', 1, 0],
  ['blue 9', 2, 9],
  ['green skip', 2, 20],
  ['yellow reverse', 2, 20],
  ['red +2', 2, 20],
  ['wild', 4, 50],
  ['+4', 4, 50],
])('%s comes in %d copies, worth %d points each', (name, copies, points) => {
  expect(box.filter((card) => card.name === name).map((card) => card.points)).toEqual(
    Array(copies).fill(points),
  );
});

describe('the effect of a card is a composite', () => {
  /** Applies an effect as if A had played it, and gives what the table then looks like. */
  function applied(effect: Effect) {
    const table = scene('red 5', [3, 3, 3, 3]);
    effect.apply(table.board, { colour: null, extraDraws: 0 });
    return { sizes: table.sizes(), next: table.board.order.nextSeat };
  }

  test('effects run by priority, however they are written: the skipped player is the one who draws', () => {
    const effect = new CompositeEffect([new SkipEffect(), new DrawEffect(2)]);
    expect(applied(effect)).toEqual({ sizes: [3, 5, 3, 3], next: C });
  });

  test('a new card is a new combination, which may hold another', () => {
    const drawTwo = new CompositeEffect([new SkipEffect(), new DrawEffect(2)]);
    const effect = new CompositeEffect([drawTwo, new DrawEffect(1), new ReverseEffect()]);
    expect(applied(effect)).toEqual({ sizes: [3, 3, 3, 6], next: C });
    expect(effect.penalty()).toBe(3);
    expect(effect.skips()).toBe(true);
  });

  test('a single effect is applied as a combination is', () => {
    expect(applied(new DrawEffect(1))).toEqual({ sizes: [3, 4, 3, 3], next: B });
  });
});

test('there is one board, and it has the one draw pile and the one discard pile', () => {
  expect(Board.getInstance()).toBe(Board.getInstance());
  expect(Board.getInstance().drawPile).toBe(DrawPile.getInstance());
  expect(Board.getInstance().discardPile).toBe(DiscardPile.getInstance());
});

test('the factory makes the rules for the mode and for the number of players', () => {
  const factory = new ClassicRulesFactory();
  expect(factory.create(Mode.Standard, 3).isGameOver(499)).toBe(false);
  expect(factory.create(Mode.OneRound, 3).isGameOver(0)).toBe(true);
  expect(factory.create(Mode.Standard, 3).cards.named('red reverse').skips()).toBe(false);
  expect(factory.create(Mode.Standard, 2).cards.named('red reverse').skips()).toBe(true);
});
