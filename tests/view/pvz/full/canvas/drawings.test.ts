import { expect, test } from '@jest/globals';
import { FIVE_WORLDS } from '../../../../../src/model/pvz/full/fiveWorlds.js';
import { PLANT_NAMES } from '../../../../../src/model/pvz/full/names.js';
import type { Figure } from '../../../../../src/view/pvz/full/canvas/engine/Figure.js';
import type { Sprite } from '../../../../../src/view/pvz/full/canvas/engine/Sprite.js';
import {
  BARE,
  FRESH,
  newcomerSprite,
  plantSprite,
  zombieSprite,
} from '../../../../../src/view/pvz/full/canvas/garden/sprites.js';

function still(figure: Figure, phase: number): unknown {
  return figure.kind === 'joint'
    ? [figure.poseAt(phase), figure.parts.map((part) => still(part, phase))]
    : figure;
}

const picture = (sprite: Sprite, phase = 0) => JSON.stringify([sprite.tint, still(sprite.figure(), phase)]);

const zombies = FIVE_WORLDS.zombies.all;
const roster = [
  ...PLANT_NAMES.map((name) => plantSprite(name)),
  ...zombies.map((type) => newcomerSprite(type, 'walk')),
];

test('each of the 65 plants and zombies has a drawing of its own', () => {
  expect(new Set(roster.map((sprite) => picture(sprite))).size).toBe(65);
});

test('every drawing moves', () => {
  expect(roster.filter((sprite) => picture(sprite, 0) === picture(sprite, 0.25))).toEqual([]);
});

test.each(PLANT_NAMES)('%s shows its wounds', (name) => {
  const stages = ([0, 1, 2] as const).map((wear) => picture(plantSprite(name, { ...FRESH, wear })));
  expect(new Set(stages).size).toBe(3);
});

test.each(zombies)(
  '$name shows its wounds, the wear of its armour, and what it has lost',
  ({ name, armour, tool }) => {
    const whole = { ...BARE, armour, tool };
    const looks = [
      whole,
      { ...whole, isMaimed: true },
      ...(armour
        ? ([
            { ...whole, armourWear: 1 },
            { ...whole, armourWear: 2 },
            { ...whole, armour: null },
          ] as const)
        : []),
      ...(tool ? [{ ...whole, tool: null }] : []),
    ];
    const sprites = looks.map((look) => zombieSprite(name, look));
    expect(new Set(sprites.map((sprite) => picture(sprite))).size).toBe(looks.length);
    expect(new Set(sprites.map(({ key }) => key)).size).toBe(looks.length);
  },
);
