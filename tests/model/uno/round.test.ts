import { describe, expect, test } from '@jest/globals';
import { CardSymbol } from '../../../src/model/uno/cards/CardSymbol.js';
import { Mode } from '../../../src/model/uno/rules/Mode.js';
import { A, B, C, newGame, scene } from './scene.js';

/** The first game of four whose first card has this symbol. */
function dealWith(symbol: CardSymbol) {
  for (let seed = 1; ; seed++) {
    const table = newGame(seed, 4);
    if (table.board.top.symbol === symbol) return table;
  }
}

describe('the deal', () => {
  test.each([
    ["a number: the player on the dealer's left starts", CardSymbol.Five, 1, 7],
    ['a Skip: that player is skipped', CardSymbol.Skip, 2, 7],
    ['a Reverse: the dealer starts', CardSymbol.Reverse, 0, 7],
    ['a +2: that player draws 2 and is skipped', CardSymbol.DrawTwo, 2, 9],
  ])('the first card is %s', (_, symbol, places, cards) => {
    const { board } = dealWith(symbol);
    const dealer = board.scores.dealer;
    expect(board.active.seat).toBe((dealer + places) % 4);
    expect(board.player(dealer).hand.size).toBe(7);
    expect(board.player((dealer + 1) % 4).hand.size).toBe(cards);
  });

  test('the first card is a Wild: the first player names its colour, then takes a turn', async () => {
    const table = dealWith(CardSymbol.Wild);
    const first = table.board.active.seat;
    await table.play('blue');
    expect(table.top()).toBe('blue wild');
    expect(table.moment()).toEqual([first, 'TurnPhase']);
  });

  test('a +4 is never the first card, and any seat may deal first', () => {
    const boards = Array.from({ length: 300 }, (_, seed) => newGame(seed, 3).board);
    expect(boards.filter((board) => board.top.name === '+4')).toEqual([]);
    expect(new Set(boards.map((board) => board.scores.dealer))).toEqual(new Set([A, B, C]));
  });
});

describe('the score', () => {
  test('A goes out on a +2: B still draws, and A scores 7 + 4 + 20 + 50', async () => {
    const table = scene('red 5', ['red +2', 'blue 7', 'wild'], { drawPile: 'green 4, green skip' });
    expect((await table.play('red +2')).board.scores.rounds).toEqual([{ winner: A, points: 81 }]);
  });

  test('a last +4 cannot be challenged, and its four cards count', async () => {
    const table = await scene('red 5', ['+4', 'blue 7']).play('+4', 'green');
    expect(table.board.scores.scoreOf(A)).toBe(11);
  });

  test.each([
    [492, false],
    [493, true],
  ])('with %d points and 7 more, the game is over: %s', async (points, isOver) => {
    const table = scene('red 5', ['red 1', 'blue 7']);
    table.board.scores.record({ winner: A, points });
    expect((await table.play('red 1')).game.isOver()).toBe(isOver);
  });

  test('the next seat deals the next round', async () => {
    const table = scene('red 5', ['red 1', 3, 3]);
    const dealer = table.board.scores.dealer;
    await table.play('red 1');
    expect(table.events.find((event) => event.kind === 'round-started')).toMatchObject({
      round: 2,
      seat: (dealer + 1) % 3,
    });
  });

  test('a game of one round stops after it', async () => {
    expect((await scene('red 5', ['red 1', 3], { mode: Mode.OneRound }).play('red 1')).game.isOver()).toBe(
      true,
    );
  });
});
