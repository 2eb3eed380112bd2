import { describe, expect, test } from '@jest/globals';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import { CONFLICTS, type Variant } from '../../../../src/model/uno/full/variants/Variant.js';
import { VariantRulesFactory } from '../../../../src/model/uno/full/variants/VariantRulesFactory.js';
import {
  A,
  B,
  C,
  card,
  challenge,
  D,
  draw,
  type Extras,
  GREEN,
  pass,
  scene,
  usualSettings,
} from './scene.js';

describe('the factory of rules', () => {
  const build = (...variants: Variant[]) => new VariantRulesFactory().create(variants, usualSettings, 3);

  test('variants combine: each changes its own part of the usual rules', () => {
    const rules = build('stacking', 'no-bluff', 'seven-zero');
    expect(rules.options).toEqual({ ...build().options, allowsStacking: true, allowsBluff: false });
    expect([rules, build()].map(({ cards }) => cards.named('red 7').hasEffect())).toEqual([true, false]);
  });

  test.each(CONFLICTS)('%s and %s are refused together, by name', (first, second) => {
    expect(() => build(first, second)).toThrow(`${first} and ${second}`);
  });
});

test('free-pass: a player may pass without drawing, round after round of the table', () => {
  const table = scene('red 5', ['red 1, red 2', 3], { rules: ['free-pass'] });
  table.play(pass, pass, pass);
  expect(table.sizes()).toEqual([2, 3]);
  expect(table.moment()).toEqual([B, 'turn']);
});

describe('stacking', () => {
  const rules: Variant[] = ['stacking'];
  const HANDS = ['red +2, +4, red 1', 'blue +2, +4, blue 1', 'green 1, green 2, green 3'];

  test('a +2 answers a +2, and the first who cannot answer draws the total without being asked', () => {
    const table = scene('red 5', HANDS, { rules });
    table.play(card('red +2'), card('blue +2'));
    expect(table.sizes()).toEqual([2, 2, 7]);
    expect(table.top()).toBe('blue +2');
    expect(table.moment()).toEqual([A, 'turn']);
  });

  test('answering is optional, and only with the same kind of card', () => {
    const table = scene('red 5', HANDS, { rules });
    table.play(card('red +2'));
    expect(table.game.play(card('+4', GREEN))).toEqual({ kind: 'must-answer', penalty: 2 });
    table.play(draw);
    expect(table.sizes()).toEqual([2, 5, 3]);
    expect(table.moment()).toEqual([C, 'turn']);
  });

  test('a first +4 can be challenged, but not a stack of two', () => {
    const table = scene('red 5', HANDS, { rules });
    table.play(card('+4', { colour: Colour.Blue }));
    expect(table.game.legalMoves()).toContainEqual(challenge);
    table.play(card('+4', GREEN));
    expect(table.sizes()).toEqual([2, 2, 11]);
    expect(table.top()).toBe('green +4');
    expect(table.moment()).toEqual([A, 'turn']);
  });

  test('when a last card is stacked, the next player draws the total before the scoring', () => {
    const drawPile = ['red 3', 'red 3', 'red 4', 'red 4'] as const;
    const table = scene('red 5', ['red +2, red 1, red 1', 'blue +2', 'green +2'], { rules, drawPile });
    table.play(card('red +2'), card('blue +2'));
    expect(table.game.snapshot().rounds).toEqual([{ winner: B, points: 2 + 20 + 14 }]);
  });
});

describe('seven-zero', () => {
  const rules: Variant[] = ['seven-zero'];
  const HANDS = ['red 7, red 0, blue 1', 'green 1, green 2', 'yellow 1'];

  test('a 7 must swap hands with a chosen opponent, and a hand of one card needs no call', () => {
    const table = scene('red 5', HANDS, { rules });
    expect([card('red 7'), card('red 7', { target: A })].map((move) => table.game.play(move)?.kind)).toEqual([
      'wrong-target',
      'wrong-target',
    ]);
    table.play(card('red 7', { target: C }));
    expect(table.hand(A)).toEqual(['yellow 1']);
    expect(table.hand(C)).toEqual(['red 0', 'blue 1']);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test.each([
    [1, [['yellow 1'], ['red 7', 'blue 1'], ['green 1', 'green 2']]],
    [-1, [['green 1', 'green 2'], ['yellow 1'], ['red 7', 'blue 1']]],
  ] as const)('a 0 passes every hand one seat in the direction of play (%d)', (direction, hands) => {
    const table = scene('red 5', HANDS, { rules, direction });
    table.play(card('red 0'));
    expect([A, B, C].map(table.hand)).toEqual(hands);
  });

  test.each(['red 7', 'red 0'] as const)('a last %s wins with no swap', (name) => {
    const table = scene('red 5', [name, 'green 1', 'green 2'], { rules });
    table.play(card(name));
    expect(table.game.snapshot().rounds).toEqual([{ winner: A, points: 3 }]);
  });
});

describe('draw-until-playable', () => {
  const rules: Variant[] = ['draw-until-playable'];

  test('a player draws until a card is playable, and that card is played', () => {
    const table = scene('red 5', ['blue 1', 3], { rules, drawPile: ['blue 2', 'green 3', 'red 9'] });
    table.play(draw);
    expect(table.hand(A)).toEqual(['blue 1', 'blue 2', 'green 3']);
    expect(table.top()).toBe('red 9');
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('there is no voluntary draw, and penalties are unchanged', () => {
    const table = scene('red 5', ['red +2, blue 1, blue 2', 3], {
      rules,
      drawPile: ['green 1', 'green 2', 'green 3'],
    });
    expect(table.game.play(draw)).toEqual({ kind: 'must-play' });
    table.play(card('red +2'));
    expect(table.sizes()).toEqual([2, 5]);
  });

  test('drawing stops when both piles are empty', () => {
    const table = scene('red 5', ['blue 1', 104], { rules, drawPile: ['blue 2', 'green 3'] });
    table.play(draw);
    expect(table.sizes()).toEqual([3, 104]);
    expect(table.moment()).toEqual([B, 'turn']);
  });
});

describe('forced-play', () => {
  test('a playable drawn card is played without a question', () => {
    const table = scene('red 5', ['blue 1, blue 2', 3], { rules: ['forced-play'], drawPile: ['red 9'] });
    table.play(draw);
    expect(table.top()).toBe('red 9');
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('a drawn Wild waits for its colour, and cannot be kept', () => {
    const table = scene('red 5', ['blue 1, blue 2', 3], { rules: ['forced-play'], drawPile: ['wild'] });
    table.play(draw);
    expect(table.game.play(pass)).toEqual({ kind: 'must-play' });
    expect(table.game.legalMoves().length).toBe(4);
  });
});

describe('jump-in', () => {
  const rules: Variant[] = ['jump-in'];
  const OTHERS = 'green 1, green 2';
  const twins = (name: string, extras: Extras = { rules }) =>
    scene(
      'red 5',
      [`${name}, blue 1, blue 2`, 'yellow 1, yellow 2', `${name}, ${OTHERS}`, 'yellow 3, yellow 4'],
      extras,
    );

  test('the holder of the identical card may play it out of turn, and play continues from there', () => {
    const table = twins('red 9');
    table.play(card('red 9'));
    expect(table.moment()).toEqual([C, 'jump-in']);
    expect(table.game.legalMoves()).toEqual([card('red 9'), pass]);
    table.play(card('red 9'));
    expect(table.moment()).toEqual([D, 'turn']);
  });

  test('an action card jumped in replaces the pending effect of the first', () => {
    const table = twins('red +2');
    table.play(card('red +2'), card('red +2'));
    expect(table.sizes()).toEqual([2, 2, 2, 4]);
    expect(table.moment()).toEqual([A, 'turn']);
  });

  test('whoever lets the chance go leaves no trace, and is never named to the others', () => {
    const table = twins('red 9');
    const usual = twins('red 9', {});
    for (const each of [table, usual]) each.play(card('red 9'));
    expect([A, B, C, SPECTATOR].map((seat) => table.game.viewFor(seat).seatToAct)).toEqual([A, A, C, A]);
    table.play(pass);
    expect(table.events).toEqual(usual.events);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('nobody jumps in on a wild card', () => {
    const table = twins('wild');
    table.play(card('wild', GREEN));
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('a player may jump in on their own card', () => {
    const table = scene('red 5', ['red 9, red 9, blue 1, blue 2', 3, 3], { rules });
    table.play(card('red 9'), card('red 9'));
    expect(table.sizes()).toEqual([2, 3, 3]);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test.each([
    ['red 9', 'turn'],
    ['red skip', 'jump-in'],
  ] as const)('the next player is only asked if it makes a difference (%s)', (name, phase) => {
    const table = scene('red 5', [`${name}, blue 1, blue 2`, `${name}, ${OTHERS}`, 3], { rules });
    table.play(card(name));
    expect(table.moment()).toEqual([B, phase]);
  });

  test('with stacking, a jump-in replaces the top of the stack and keeps the rest', () => {
    const hands = ['red +2, red 1, red 2', 'blue +2, blue 1, blue 2', 'yellow 1', `blue +2, ${OTHERS}`];
    const table = scene('red 5', hands, { rules: ['jump-in', 'stacking'] });
    table.play(card('red +2'), card('blue +2'), card('blue +2'));
    expect(table.sizes()).toEqual([6, 2, 1, 2]);
    expect(table.moment()).toEqual([B, 'turn']);
  });
});
