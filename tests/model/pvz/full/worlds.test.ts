import { expect, test } from '@jest/globals';
import { FIVE_WORLDS } from '../../../../src/model/pvz/full/fiveWorlds.js';
import {
  PLANT_NAMES,
  SHOT_NAMES,
  TERRAIN_NAMES,
  ZOMBIE_NAMES,
} from '../../../../src/model/pvz/full/names.js';
import { plant, scene, zombie } from './scene.js';

test('the registries hold 5 terrains, 40 plants and 25 zombies, each under its name', () => {
  const { terrains, plants, zombies, shots } = FIVE_WORLDS;
  const names = [terrains, plants, zombies, shots].map(({ all }) => all.map(({ name }) => name));
  expect(names).toEqual([TERRAIN_NAMES, PLANT_NAMES, ZOMBIE_NAMES, SHOT_NAMES]);
  expect(names.slice(0, 3).map(({ length }) => length)).toEqual([5, 40, 25]);
});

test('two matches can run side by side', () => {
  const position = { plants: [plant('peashooter', 0)], zombies: [zombie('conehead', 8)] };
  const alone = scene(position).run(5);
  const first = scene(position);
  const second = scene(position, {}, 2);
  for (let tick = 0; tick < 500; tick++) for (const garden of [first, second]) garden.game.tick();
  expect(first.game.snapshot()).toEqual(alone.game.snapshot());
});
