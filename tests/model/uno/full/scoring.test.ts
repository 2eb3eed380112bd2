import { expect, test } from '@jest/globals';
import type { Scenario } from '../../../../src/model/uno/full/Scenario.js';
import { A, B, C, card, challenge, GREEN, newGame, scene, usualSettings } from './scene.js';

test('A goes out on a +2: B still draws, and A scores 7 + 4 + 20 + 50', () => {
  const table = scene('red 5', ['red +2', 'blue 7', 'wild'], { drawPile: ['green 4', 'green skip'] });
  table.play(card('red +2'));
  expect(table.game.snapshot().rounds).toEqual([{ winner: A, points: 81 }]);
});

test('a last +4 cannot be challenged, and its four cards count', () => {
  const table = scene('red 5', ['+4', 'blue 7'], { drawPile: ['red 1', 'red 2', 'red 3', 'red 4'] });
  table.play(card('+4', GREEN));
  expect(table.game.snapshot().rounds).toEqual([{ winner: A, points: 17 }]);
});

test('below 500 points a new round is dealt, by the next seat clockwise', () => {
  const rounds = [{ winner: A, points: 492 }];
  const table = scene('red 5', ['wild', 'blue 4', 'blue 3'], { rounds, firstDealer: A, direction: -1 });
  table.play(card('wild', GREEN));
  expect(table.game.result()).toBeNull();
  expect(table.game.viewFor(B).side(A).score).toBe(499);
  expect(table.events.find(({ kind }) => kind === 'round-started')).toMatchObject({ round: 3, seat: C });
  expect(Math.min(...table.sizes())).toBe(7);
});

test('the first to reach 500 points wins the game', () => {
  const rounds = [
    { winner: A, points: 493 },
    { winner: B, points: 499 },
  ];
  const table = scene('red 5', ['red 1', 'blue 7'], { rounds });
  table.play(card('red 1'));
  expect(table.game.result()).toMatchObject({ winner: A, measures: { rounds: 3, points: 500 } });
});

test('one-round: the game stops after a round', () => {
  const table = scene('red 5', ['red 1', 'blue 0'], { rules: ['one-round'] });
  table.play(card('red 1'));
  expect(table.game.result()).toMatchObject({ winner: A, measures: { rounds: 1, points: 0 } });
});

test('the target score is a setting', () => {
  const scenario: Scenario = { discardPile: ['red 5'], players: [{ hand: ['red 1'] }, { hand: ['wild'] }] };
  const table = newGame({ scenario, settings: { ...usualSettings, targetScore: 50 } });
  table.play(card('red 1'));
  expect(table.game.result()?.winner).toBe(A);
});

test('a snapshot brings back the finished rounds, and a card that was held aside', () => {
  const table = scene('red 5', ['+4, red 1, red 2', 3], { rounds: [{ winner: B, points: 42 }] });
  table.play(card('+4', GREEN));
  const snapshot = table.game.snapshot();
  const { game } = newGame({ seats: 2 });
  game.restore(snapshot);
  game.play(challenge);
  expect(game.viewFor(B).side(A).handSize).toBe(7);
  expect(game.viewFor(B).side(B).score).toBe(42);
});
