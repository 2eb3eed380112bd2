import { describe, expect, test } from '@jest/globals';
import { restoreMatch } from '../../../src/model/uno/boardSnapshots.js';
import { BOX } from '../../../src/model/uno/cards/faces.js';
import { Hand } from '../../../src/model/uno/cards/Hand.js';
import { CompositeEffect } from '../../../src/model/uno/effects/CompositeEffect.js';
import { DrawEffect } from '../../../src/model/uno/effects/DrawEffect.js';
import type { Effect } from '../../../src/model/uno/effects/Effect.js';
import { ReverseEffect } from '../../../src/model/uno/effects/ReverseEffect.js';
import { SkipEffect } from '../../../src/model/uno/effects/SkipEffect.js';
import { VariantRulesFactory } from '../../../src/model/uno/rules/VariantRulesFactory.js';
import { Board } from '../../../src/model/uno/table/Board.js';
import { DiscardPile } from '../../../src/model/uno/table/DiscardPile.js';
import { DrawPile } from '../../../src/model/uno/table/DrawPile.js';
import { EventPublisher } from '../../../src/patterns/observer/EventPublisher.js';
import { A, B, C, scene, usualSettings } from './scene.js';

const rules = new VariantRulesFactory().create({ variants: [], settings: usualSettings, seats: 3 });
const box = rules.cards.allNamed(BOX);

test('the box holds 108 cards, worth 1,240 points', () => {
  expect([box.length, new Hand(box).points()]).toEqual([108, 1240]);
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
  expect(box.filter((each) => each.name === name).map((each) => each.points)).toEqual(
    Array(copies).fill(points),
  );
});

describe('the effect of a card is a composite', () => {
  /** Applies an effect as if A had played it, and gives what the table then looks like. */
  function applied(effect: Effect) {
    const start = scene('red 5', [3, 3, 3, 3]).game.snapshot();
    const board = Board.getInstance(restoreMatch(start, rules, new EventPublisher()));
    effect.apply(board, { colour: null, target: null });
    return { sizes: board.players.map(({ hand }) => hand.size), next: board.order.nextSeat };
  }

  test('effects run by priority, however they are written: the skipped player is the one who draws', () => {
    const effect = new CompositeEffect([new SkipEffect(), new DrawEffect(), new DrawEffect()]);
    expect(applied(effect)).toEqual({ sizes: [3, 5, 3, 3], next: C });
  });

  test('a new card is a new combination, and priority reaches into nested ones', () => {
    const drawTwo = rules.cards.named('red +2').effect;
    const effect = new CompositeEffect([drawTwo, new SkipEffect(), new DrawEffect(), new ReverseEffect()]);
    expect(applied(effect)).toEqual({ sizes: [3, 3, 3, 6], next: B });
  });

  test('a single effect is applied as a combination is', () => {
    expect(applied(new DrawEffect())).toEqual({ sizes: [3, 4, 3, 3], next: B });
  });
});

describe('the board and the piles are singletons', () => {
  const start = scene('red 5', [3, 3]).game.snapshot();
  const newScope = () => restoreMatch(start, rules, new EventPublisher());

  test('a match has one board and one of each pile, and another match has its own', () => {
    const [scope, otherScope] = [newScope(), newScope()];
    expect(Board.getInstance(scope)).toBe(Board.getInstance(scope));
    expect(Board.getInstance(scope).drawPile).toBe(DrawPile.getInstance(scope));
    expect(Board.getInstance(scope).discardPile).toBe(DiscardPile.getInstance(scope));
    Board.getInstance(scope).penalise(A, 2);
    expect([DrawPile.getInstance(scope).size, DrawPile.getInstance(otherScope).size]).toEqual([99, 101]);
  });
});
