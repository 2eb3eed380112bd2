import { expect, test } from '@jest/globals';
import { BoldStrategy } from '../../../exercises/pookemon/BoldStrategy.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { card, names } from '../../model/pookemon/cards/card.js';
import { scene } from '../../model/pookemon/phases/scene.js';

test('it places its highest attack first, and chooses its targets as the computer does', () => {
  const hand = [card('Abo', { attack: 10 }), card('Mew', { attack: 40 }), card('Onix', { attack: 30 })];
  const { game, board } = scene({ hand }, { field: [card('Stari'), card('Paras', { health: 90 })] });
  for (let move = 0; move < 4; move++) game.playWith(new BoldStrategy(Chance.fromSeed(1)));
  expect(names(board.player(0).field.slots)).toEqual(['Mew', 'Onix', 'Abo']);
  expect(board.player(1).field.at(1)?.health).toBe(50);
});
