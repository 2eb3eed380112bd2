import { describe, expect, test } from '@jest/globals';
import type { PlantName } from '../../../../src/model/pvz/full/names.js';
import { plant, scene, zombie } from './scene.js';

/** A zombie walks up to a Wall-nut, so many rows and columns from the middle of the lawn, and bites it. Then we plant. */
function besideABiter(name: PlantName, rows: number, columns: number) {
  const row = 2 + rows;
  const column = 4 + columns;
  const garden = scene({
    terrain: 'night',
    packets: [name],
    plants: [plant('wall-nut', column, row)],
    zombies: [zombie('screen-door', column + 1.01, row)],
  }).run(0.2);
  expect(garden.zombie.action.activity).toBe('eating');
  expect(garden.sow(name, 2, 4)).toBeNull();
  return garden;
}

function harms(name: PlantName, rows: number, columns: number) {
  const [biter] = besideABiter(name, rows, columns).run(16).zombies;
  return biter === undefined || biter.body.healthShare < 1 || biter.body.armourShare < 1;
}

describe('a zombie that eats stands at the very edge of its tile', () => {
  test('a Cherry Bomb kills those that eat on the eight tiles around it, and no further ahead', () => {
    const hits = [-2, -1, 0, 1, 2].map((rows) =>
      [-1, 0, 1, 2]
        .map((columns) =>
          rows === 0 && columns === 0 ? 'o' : harms('cherry-bomb', rows, columns) ? '#' : '.',
        )
        .join(''),
    );
    expect(hits).toEqual(['....', '###.', '#o#.', '###.', '....']);
  });

  test.each([
    ['squash', 1],
    ['chomper', 1],
    ['puff-shroom', 3],
    ['fume-shroom', 4],
  ] as const)('a %s reaches the one that eats %i ahead', (name, columns) => {
    expect(harms(name, 0, columns)).toBe(true);
  });

  test.each(['squash', 'chomper', 'potato-mine', 'spikeweed'] as const)(
    'a %s leaves alone the one that eats two tiles behind',
    (name) => {
      expect(harms(name, 0, -2)).toBe(false);
    },
  );

  test.each(['squash', 'potato-mine', 'spikeweed'] as const)(
    'a %s in front of a Wall-nut harms the one that eats it',
    (name) => {
      expect(harms(name, 0, -1)).toBe(true);
    },
  );

  test.each([-2, -1, 1, 2])('a Starfruit hits the one that eats in its column, %i rows away', (rows) => {
    expect(harms('starfruit', rows, 0)).toBe(true);
  });

  test.each([-1, 0, 1])('a Scaredy-shroom hides from the one that eats in the next column (%i)', (rows) => {
    expect(besideABiter('scaredy-shroom', rows, 1).run(2).view.plants.at(-1)?.activity).toBe('hiding');
  });

  test('a Magnet-shroom robs the one that eats three tiles ahead', () => {
    expect(besideABiter('magnet-shroom', 0, 3).run(1).zombie.body.armour).toBeNull();
  });
});
