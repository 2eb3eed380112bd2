import { expect, test } from '@jest/globals';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import { Match } from '../../../../src/model/core/Match.js';
import { CardSymbol } from '../../../../src/model/uno/cards/CardSymbol.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import { faceOf } from '../../../../src/model/uno/cards/faces.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { A, B, C, card, draw, newGame, scene, uno } from './scene.js';

/** The first game whose first card has this symbol, with its seats counted from the dealer. */
function dealWith(symbol: CardSymbol, seats = 4) {
  for (let seed = 1; ; seed++) {
    const table = newGame({ seed, seats });
    if (faceOf(table.top()).symbol !== symbol) continue;
    const { firstDealer, direction } = table.game.snapshot();
    const sizes = [...table.sizes().slice(firstDealer), ...table.sizes().slice(0, firstDealer)];
    return {
      table,
      start: { first: (table.game.seatToAct() - firstDealer + seats) % seats, direction, sizes },
    };
  }
}

test.each([2, 10])('%d players get seven cards each, and one card is turned up', (seats) => {
  const { table } = dealWith(CardSymbol.Five, seats);
  const { drawPile, discardPile } = table.game.snapshot();
  expect(table.sizes()).toEqual(Array(seats).fill(7));
  expect(discardPile.length).toBe(1);
  expect(drawPile.length).toEqual(107 - 7 * seats);
});

test.each([
  ["a number: the player on the dealer's left starts", CardSymbol.Five, 1, 1, 7],
  ['a Skip: that player is skipped', CardSymbol.Skip, 2, 1, 7],
  ['a Reverse: the dealer starts, anticlockwise', CardSymbol.Reverse, 0, -1, 7],
  ['a +2: that player draws 2 and is skipped', CardSymbol.DrawTwo, 2, 1, 9],
])('the first card is %s', (_, symbol, first, direction, cards) => {
  expect(dealWith(symbol).start).toEqual({ first, direction, sizes: [7, cards, 7, 7] });
});

test('with two players, a first Reverse also has the dealer start', () => {
  expect(dealWith(CardSymbol.Reverse, 2).start.first).toBe(0);
});

test("the first card is a Wild: the player on the dealer's left names the colour, then takes a turn", () => {
  const { table, start } = dealWith(CardSymbol.Wild);
  const seat = table.game.seatToAct();
  expect(start.first).toBe(1);
  expect(table.game.play(draw)).toEqual({ kind: 'must-name-colour' });
  table.play({ kind: 'name-colour', colour: Colour.Blue });
  expect(table.top()).toBe('blue wild');
  expect(table.moment()).toEqual([seat, 'turn']);
});

test('a +4 is never the first card, and any seat may deal first', () => {
  const starts = Array.from({ length: 300 }, (_, seed) => newGame({ seed }).game.snapshot());
  expect(starts.filter(({ discardPile }) => discardPile.includes('+4'))).toEqual([]);
  expect(new Set(starts.map(({ firstDealer }) => firstDealer))).toEqual(new Set([A, B, C]));
});

test('a first 0 moves no hand, even under seven-zero', () => {
  const tables = Array.from({ length: 150 }, (_, seed) => newGame({ seed, rules: ['seven-zero'] }));
  const zeros = tables.filter((table) => table.top().endsWith(' 0'));
  expect(new Set(zeros.flatMap(({ events }) => events.map(({ kind }) => kind)))).toEqual(
    new Set(['round-started']),
  );
});

test.each([CardSymbol.Five, CardSymbol.Skip, CardSymbol.Reverse, CardSymbol.DrawTwo])(
  'after a first %s, the result names as first player whoever really began the first round',
  (symbol) => {
    const { game } = dealWith(symbol).table;
    const first = game.seatToAct();
    const match = new Match(game, 1);
    while (!match.isOver()) match.playWith(uno.strategy('any-card') as GameStrategy<UnoTypes>);
    expect(game.result()?.firstSeat).toBe(first);
  },
);

test('in a scenario, the first player is the one whose turn it is', () => {
  const table = scene('red 5', [3, 3, 'red 1'], { activeSeat: C, rules: ['one-round'] });
  table.play(card('red 1'));
  expect(table.game.result()?.firstSeat).toBe(C);
});
