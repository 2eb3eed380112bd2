import { expect, test } from '@jest/globals';
import { PEA } from '../../../../src/model/pvz/dayAlmanac.js';
import { dayGarden } from '../dayGarden.js';

test.each([
  ['normal', 10],
  ['conehead', 28],
  ['buckethead', 65],
])('a %s takes %i peas', (name, peas) => {
  const target = dayGarden().zombie(name, 5);
  for (let pea = 1; pea < peas; pea++) target.hurt(PEA.damage);
  expect(target.isDestroyed).toBe(false);
  target.hurt(PEA.damage);
  expect(target.isDestroyed).toBe(true);
});

test('a shooter fires only at a zombie ahead of it in its own row', () => {
  const { manager, wait, plant, zombie } = dayGarden();
  plant('peashooter', 3);
  zombie('normal', 8, 1);
  zombie('normal', 2.5);
  wait(2);
  expect(manager.save().nextId).toBe(8);
  const ahead = zombie('normal', 8);
  wait(3);
  expect(ahead.body.health).toBeLessThan(270);
});

test('a Repeater does twice the damage of a Peashooter', () => {
  const damageOf = (name: string) => {
    const { wait, plant, zombie } = dayGarden({ zombieSpeed: 10 });
    plant(name, 0);
    const target = zombie('buckethead', 3);
    wait(30);
    return 1100 - target.body.armourHealth;
  };
  expect(damageOf('repeater') / damageOf('peashooter')).toBeCloseTo(2, 0);
});

test('a snow pea halves the speed of a zombie', () => {
  const { wait, plant, zombie } = dayGarden();
  plant('snow-pea', 5);
  const target = zombie('buckethead', 9);
  wait(3);
  const before = target.x;
  wait(target.pace);
  expect(before - target.x).toBeCloseTo(0.5);
});

test('a Sunflower makes a sun of 25, which is lost if nobody collects it', () => {
  const { game, manager, wait, plant } = dayGarden();
  plant('sunflower', 0);
  while (manager.pickups.members.length === 0) game.tick();
  for (const { id } of manager.pickups.members) game.collect(id);
  expect(game.sun).toBe(5025);
  wait(25.1);
  expect(manager.pickups.members).toHaveLength(1);
  wait(8);
  expect(manager.pickups.members).toHaveLength(0);
});

test('a Cherry Bomb blasts three rows after a second, whatever the armour', () => {
  const { manager, wait, plant, zombie } = dayGarden();
  plant('cherry-bomb', 4);
  for (const row of [0, 1, 2, 3, 4]) zombie('buckethead', 4.7, row);
  wait(1);
  expect(manager.horde.attackers.map(({ row }) => row)).toEqual([0, 4]);
  expect(manager.lawn.plants).toEqual([]);
});

test.each([
  [0, 1],
  [15, 0],
])('a Potato Mine is eaten until it is armed: after %i seconds, %i zombie survives', (delay, survivors) => {
  const { manager, wait, plant, zombie } = dayGarden();
  plant('potato-mine', 4);
  wait(delay);
  zombie('conehead', 5.2);
  wait(6);
  expect(manager.horde.attackers).toHaveLength(survivors);
  expect(manager.lawn.plants).toHaveLength(0);
});

test('a Chomper swallows one zombie, then chews', () => {
  const { manager, wait, plant, zombie } = dayGarden();
  const chomper = plant('chomper', 4);
  zombie('buckethead', 5.8);
  zombie('buckethead', 5.9);
  wait(3);
  expect(manager.horde.attackers).toHaveLength(1);
  expect(chomper.activity).toBe('chewing');
});

test.each([
  ['sunflower', 3],
  ['wall-nut', 40],
])('a zombie eats a %s in %i seconds, then walks on', (name, duration) => {
  const { wait, plant, zombie } = dayGarden();
  const meal = plant(name, 4);
  const eater = zombie('normal', 4.9);
  wait(duration - 0.1);
  expect(meal.isDestroyed).toBe(false);
  expect(eater.x).toBe(4.9);
  wait(0.2);
  expect(meal.isDestroyed).toBe(true);
  expect(eater.x).toBeLessThan(4.9);
});
