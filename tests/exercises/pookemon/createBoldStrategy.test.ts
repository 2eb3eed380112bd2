import { expect, test } from '@jest/globals';
import { createBoldStrategy } from '../../../exercises/pookemon/createBoldStrategy.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { card, names } from '../../model/pookemon/cards/card.js';
import { scene } from '../../model/pookemon/phases/scene.js';

const bold = () => createBoldStrategy(Chance.fromSeed(1));

test('it places its highest attack first', () => {
  const hand = [card('Abo', { attack: 10 }), card('Mew', { attack: 40 }), card('Onix', { attack: 30 })];
  const { game, board } = scene({ hand });
  for (let move = 0; move < 3; move++) game.playWith(bold());
  expect(names(board.player(0).field.slots)).toEqual(['Mew', 'Onix', 'Abo']);
});

test('of two equal attacks, it places the first', () => {
  expect(bold().chooseCard([card('Abo', { attack: 10 }), card('Mew'), card('Onix')])).toBe(1);
});

test('it chooses its attacker and its target as the computer does', () => {
  const target = bold().chooseTarget([
    { slot: 0, health: 10, matchup: 'neutral' },
    { slot: 1, health: 90, matchup: 'advantage' },
    { slot: 2, health: 80, matchup: 'advantage' },
  ]);
  expect(target.slot).toBe(2);
  expect(bold().chooseAttacker([card('Abo'), card('Mew', { attack: 40 })])).toBe(0);
});
