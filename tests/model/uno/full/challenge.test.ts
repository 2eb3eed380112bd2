import { expect, test } from '@jest/globals';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import type { CardName } from '../../../../src/model/uno/cards/faces.js';
import { A, B, C, card, catchOut, challenge, draw, type Extras, GREEN, scene } from './scene.js';

function challenged(top: CardName, hand: string, extras: Extras = {}) {
  const table = scene(top, [hand, 3, 3], extras);
  table.play(card('+4', GREEN), challenge);
  return table;
}

test('an unchallenged +4, even a bluff, makes the next player draw 4 and miss a turn', () => {
  const table = scene('red 5', ['+4, red 2, green 9', 3, 3]);
  table.play(card('+4', GREEN));
  expect(table.moment()).toEqual([B, 'answer']);
  expect(table.game.legalMoves()).toEqual([draw, challenge]);
  table.play(draw);
  expect(table.sizes()).toEqual([2, 7, 3]);
  expect(table.top()).toBe('green +4');
  expect(table.moment()).toEqual([C, 'turn']);
});

test.each([
  ['a card that matches by number', 'red 5', '+4, blue 5, blue 1'],
  ['another wild card', 'red 5', '+4, wild, +4'],
  ['only red cards, on a Wild named blue', 'blue wild', '+4, red 1, red 2'],
  ['the colour that it names', 'red 5', '+4, green 1, green 2'],
] as const)(
  'a +4 is legal when its player holds %s: the challenger draws 6 and misses a turn',
  (_, top, hand) => {
    const table = challenged(top, hand);
    expect(table.sizes()).toEqual([2, 9, 3]);
    expect(table.top()).toBe('green +4');
    expect(table.moment()).toEqual([C, 'turn']);
  },
);

test.each(['red 5', 'red wild'] as const)(
  'a bluffer caught on %s takes the +4 back and draws 4, and the challenger plays',
  (top) => {
    const table = challenged(top, 'red 2, green 9, +4');
    expect(table.sizes()).toEqual([7, 3, 3]);
    expect(table.top()).toEqual(top);
    expect(table.moment()).toEqual([B, 'turn']);
    expect(table.hand(A)?.slice(0, 3)).toEqual(['red 2', 'green 9', '+4']);
  },
);

test('official: a caught +4 stays on the pile with its colour', () => {
  const table = challenged('red 5', 'red 2, green 9, +4', { rules: ['official'] });
  expect(table.sizes()).toEqual([6, 3, 3]);
  expect(table.top()).toBe('green +4');
  expect(table.moment()).toEqual([B, 'turn']);
});

test('the hand is shown to the challenger alone', () => {
  const table = scene('red 5', ['red 2, green 9, +4', 3, 3]);
  const shown: unknown[] = [];
  for (const seat of [A, B, C, SPECTATOR])
    table.game.watch(seat, {
      update: (event) => event.kind === 'hand-shown' && shown.push([seat, event.cards]),
    });
  table.play(card('+4', GREEN), challenge);
  expect(shown).toEqual([[B, ['red 2', 'green 9']]]);
});

test('a +4 is judged by the hand at that moment, and not by the cards drawn for a forgotten call', () => {
  const table = scene('red 5', ['+4, blue 1', 3, 3], { drawPile: ['red 1', 'red 2'] });
  table.play(card('+4', GREEN), catchOut, challenge);
  expect(table.sizes()).toEqual([3, 9, 3]);
});

test('no-bluff: an illegal +4 is refused, and a legal one cannot be challenged', () => {
  const bluffing = scene('red 5', ['+4, red 2, green 9', 3, 3], { rules: ['no-bluff'] });
  expect(bluffing.game.play(card('+4', GREEN))).toEqual({ kind: 'no-bluffing' });
  const honest = scene('red 5', ['+4, blue 5, green 9', 3, 3], { rules: ['no-bluff'] });
  honest.play(card('+4', GREEN));
  expect(honest.sizes()).toEqual([2, 7, 3]);
  expect(honest.moment()).toEqual([C, 'turn']);
});
