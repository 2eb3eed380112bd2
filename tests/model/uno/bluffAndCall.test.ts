import { describe, expect, test } from '@jest/globals';
import { A, B, C, scene } from './scene.js';

describe('the +4', () => {
  test('unchallenged, even a bluff makes the next player draw 4 and miss a turn', async () => {
    const table = await scene('red 5', ['+4, red 2, green 9', 3, 3]).play('+4', 'green', false);
    expect(table.sizes()).toEqual([2, 7, 3]);
    expect(table.moment()).toEqual([C, 'TurnPhase']);
  });

  test('a card of the same number makes it no bluff: the challenger draws 6 and misses a turn', async () => {
    const table = await scene('red 5', ['+4, blue 5, wild', 3, 3]).play('+4', 'green', true);
    expect(table.sizes()).toEqual([2, 9, 3]);
    expect(table.top()).toBe('green +4');
    expect(table.moment()).toEqual([C, 'TurnPhase']);
  });

  test('a bluffer who is caught shows the hand, takes the +4 back and draws 4, and the challenger plays', async () => {
    const table = await scene('red 5', ['+4, red 2, green 9', 3, 3]).play('+4', 'green', true);
    expect(table.events).toContainEqual({
      kind: 'hand-shown',
      seat: A,
      onlyFor: B,
      cards: ['red 2', 'green 9'],
    });
    expect(table.sizes()).toEqual([7, 3, 3]);
    expect(table.top()).toBe('red 5');
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });

  test('it is judged by the hand at that moment, and not by the cards drawn for a forgotten call', async () => {
    const table = scene('red 5', ['+4, blue 1', 3], { drawPile: 'red 1, red 2' });
    await table.play('+4', 'green', true, true);
    expect(table.events).toContainEqual({ kind: 'challenged', seat: B, wasBluff: false });
  });
});

describe('the call', () => {
  test('with the last card but one, it keeps the player safe', async () => {
    const table = await scene('red 5', ['red 1, blue 2', 3, 3]).play('red 1 uno');
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });

  test('when it is forgotten, each opponent in turn may point it out, which costs 2 cards', async () => {
    const table = await scene('red 5', ['red 1, blue 2', 3, 3]).play('red 1', false);
    expect(table.moment()).toEqual([C, 'CatchPhase']);
    expect((await table.play(true)).sizes()).toEqual([3, 3, 3]);
  });

  test('it costs nothing if nobody does', async () => {
    const table = await scene('red 5', ['red 1, blue 2', 3, 3]).play('red 1', false, false);
    expect(table.sizes()).toEqual([1, 3, 3]);
    expect(table.moment()).toEqual([B, 'TurnPhase']);
  });

  test('with any other card, it is refused', async () => {
    await expect(scene('red 5', ['red 1, blue 1, blue 2', 3]).play('red 1 uno')).rejects.toThrow(
      'call-not-due',
    );
  });
});
