import { expect, test } from '@jest/globals';
import { createPyromancer } from '../../../exercises/hearthstone/createPyromancer.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { COMMON_CARDS } from '../../../src/model/hearthstone/names.js';
import { Board } from '../../../src/model/hearthstone/players/Board.js';
import { Player } from '../../../src/model/hearthstone/players/Player.js';

test('it draws the five common cards and its two spells, and no other', () => {
  const chance = Chance.fromSeed(1);
  const drawn = Array.from({ length: 200 }, () => createPyromancer().drawCard(chance).name);
  expect(new Set(drawn)).toEqual(new Set([...COMMON_CARDS, 'arcane-explosion', 'whirlwind']));
});

test('its power costs 2 mana, takes no target, and deals 2 damage to the enemy hero', () => {
  const board = new Board([new Player(0), new Player(1)], Chance.fromSeed(1));
  const power = createPyromancer().createPower();
  expect(power.cost).toBe(2);
  expect(power.refusalOf(board, null)).toBeNull();
  power.resolve(board, null);
  expect(board.opponent.life.health).toBe(28);
  expect(board.active.life.health).toBe(30);
});
