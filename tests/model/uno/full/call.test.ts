import { expect, test } from '@jest/globals';
import { A, B, C, card, catchOut, challenge, draw, GREEN, pass, scene, UNO } from './scene.js';

test('a player who calls UNO with their last card but one is safe', () => {
  const table = scene('red 5', ['red 1, blue 2', 3, 3]);
  table.play(card('red 1', UNO));
  expect(table.moment()).toEqual([B, 'turn']);
  expect(table.game.play(catchOut)).toEqual({ kind: 'nobody-to-catch' });
});

test('each opponent in turn has one chance to catch a forgotten call, which costs 2 cards', () => {
  const table = scene('red 5', ['red 1, blue 2', 3, 3]);
  table.play(card('red 1'));
  expect(table.moment()).toEqual([B, 'catch']);
  table.play(pass);
  expect(table.moment()).toEqual([C, 'catch']);
  table.play(catchOut);
  expect(table.sizes()).toEqual([3, 3, 3]);
  expect(table.moment()).toEqual([B, 'turn']);
});

test('a forgotten call that nobody points out costs nothing', () => {
  const table = scene('red 5', ['red 1, blue 2', 3, 3]);
  table.play(card('red 1'), pass, pass);
  expect(table.sizes()).toEqual([1, 3, 3]);
  expect(table.moment()).toEqual([B, 'turn']);
});

test('each phase accepts its own moves: a challenge is refused until the catch is settled', () => {
  const table = scene('red 5', ['+4, blue 2', 3]);
  table.play(card('+4', GREEN));
  expect(table.game.play(challenge)).toEqual({ kind: 'catch-or-pass' });
  table.play(pass);
  expect(table.game.play(challenge)).toBeNull();
});

test('with two players, the catch comes before a second turn in a row', () => {
  const table = scene('red 5', ['red skip, red 2', 3]);
  table.play(card('red skip'));
  expect(table.moment()).toEqual([B, 'catch']);
});

test('the call is needed afresh after drawing and playing from a hand of one card', () => {
  const table = scene('red 5', ['blue 2', 3], { drawPile: ['red 1'] });
  table.play(draw, card('red 1'));
  expect(table.moment()).toEqual([B, 'catch']);
});

test.each(['red 1', 'red 1, blue 1, blue 2'])('a mistaken call is refused, without penalty (%s)', (hand) => {
  const table = scene('red 5', [hand, 3]);
  expect(table.game.play(card('red 1', UNO))).toEqual({ kind: 'call-not-due' });
  expect(table.hand(A)?.join(', ')).toEqual(hand);
});
