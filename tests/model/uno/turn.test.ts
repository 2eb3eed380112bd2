import { describe, expect, test } from '@jest/globals';
import { A, B, C, D, scene } from './scene.js';

describe('playing a card', () => {
  test.each(['red 1', 'blue 5'])('%s goes on a red 5', async (name) => {
    const table = await scene('red 5', ['red 1, blue 5, green 9', 3]).play(name);
    expect(table.top()).toBe(name);
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });

  test('another card is refused, and nothing changes', async () => {
    const table = scene('red 5', ['red 1, blue 5, green 9', 3]);
    await expect(table.play('green 9')).rejects.toThrow('no-match');
    expect(table.events).toEqual([]);
    expect(table.moment()).toEqual([A, 'TurnPhase']);
  });

  test('a wild card takes the colour that is named for it', async () => {
    const table = await scene('red 5', ['wild, red 1, red 2', 'red 3, green 3, blue 3']).play(
      'wild',
      'green',
    );
    expect(table.top()).toBe('green wild');
    await expect(table.play('red 3')).rejects.toThrow('no-match');
    expect((await table.play('green 3')).top()).toBe('green 3');
  });

  test('observers are told each step of a +2, in order', async () => {
    const table = await scene('red 5', ['red +2, red 1, red 2', 3, 3]).play('red +2');
    expect(table.events).toMatchObject([
      { kind: 'card-played', seat: A },
      { kind: 'cards-drawn', seat: B, count: 2 },
      { kind: 'turn-missed', seat: B },
    ]);
  });

  test.each([
    ['red skip', 4, C],
    ['red reverse', 4, D],
    ['red +2', 4, C],
    ['red skip', 2, A],
    ['red reverse', 2, A],
  ])('after a %s among %d players, seat %d plays', async (name, seats, next) => {
    const table = scene('red 5', [`${name}, red 1, red 2`, ...new Array<number>(seats - 1).fill(3)]);
    expect((await table.play(name)).moment()).toEqual([next, 'TurnPhase']);
  });
});

describe('drawing', () => {
  test('a player who could play may draw one card, and the turn ends if it does not fit', async () => {
    const table = await scene('red 5', ['red 1', 3]).play(null);
    expect(table.sizes()).toEqual([2, 3]);
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });

  test('each phase accepts its own cards: after a draw, only the drawn one', async () => {
    const table = await scene('red 5', ['red 1, red 2', 3], { drawPile: 'red 9' }).play(null);
    expect(table.moment()).toEqual([A, 'DrawnPhase']);
    await expect(table.play('red 1')).rejects.toThrow('only-drawn-card');
    expect((await table.play('red 9')).top()).toBe('red 9');
  });

  test('a playable drawn card may be kept', async () => {
    const table = await scene('red 5', ['red 1', 3], { drawPile: 'red 9' }).play(null, null);
    expect(table.sizes()).toEqual([2, 3]);
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });
});

describe('empty piles', () => {
  test('the discards become the draw pile, a wild card loses its colour, and what is lacking is forgiven', async () => {
    const table = await scene('red wild', ['red +2, red 1, red 2', 'blue 1', 3], { drawPile: 0 }).play(
      'red +2',
    );
    expect(table.board.player(B).hand.cards.map((card) => card.name)).toEqual(['blue 1', 'wild']);
    expect(table.moment()).toEqual([C, 'TurnPhase']);
  });

  test('a player who cannot draw must play if able', async () => {
    await expect(scene('red 5', ['red 1', 3], { drawPile: 0 }).play(null)).rejects.toThrow('must-play');
  });

  test('when everyone passes in a row with nothing to draw, the round has no winner and no score', async () => {
    const table = await scene('red 5', [3, 3], { drawPile: 0 }).play(null, null);
    expect(table.board.scores.rounds).toEqual([{ winner: null, points: 0 }]);
  });
});
