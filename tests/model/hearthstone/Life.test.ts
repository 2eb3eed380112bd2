import { expect, test } from '@jest/globals';
import { Life } from '../../../src/model/hearthstone/Life.js';

test('health falls with each blow, and never below 0', () => {
  const life = new Life();
  life.takeDamage(4);
  life.takeDamage(5);
  expect(life.health).toBe(21);
  life.takeDamage(25);
  expect(life.health).toBe(0);
});

test('armour adds up, and is lost before health', () => {
  const life = new Life();
  life.gainArmour(2);
  life.gainArmour(3);
  life.takeDamage(3);
  expect(life).toMatchObject({ health: 30, armour: 2 });
  life.takeDamage(3);
  expect(life).toMatchObject({ health: 29, armour: 0 });
});

test('healing stops at the starting health, and gives no armour', () => {
  const life = new Life();
  life.takeDamage(5);
  life.heal(2);
  expect(life.health).toBe(27);
  life.heal(9);
  expect(life).toMatchObject({ health: 30, armour: 0 });
});
