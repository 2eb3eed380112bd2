import { describe, expect, test } from '@jest/globals';
import { ZOMBIE_NAMES, type ZombieName } from '../../../../src/model/pvz/full/names.js';
import { dummy, type Garden, plant, scene, zombie } from './scene.js';

const names = ({ zombies }: Garden) => zombies.map(({ type }) => type.name);
const healths = ({ view }: Garden) => view.plants.map(({ health }) => health);
const ICE = { ice: [{ row: 2, fromX: 5, meltsAt: 99_999 }] };

/** Seconds a tile, over the next second. */
function paceOf(garden: Garden) {
  const { x } = garden.zombie;
  return Math.round(10 / Math.abs(garden.run(1).zombie.x - x)) / 10;
}

/** A zombie that stands still in front of a shooter. */
function target(name: ZombieName, shooter: 'peashooter' | 'cactus' = 'peashooter') {
  const still = { frozenUntil: 999_999, activity: 'walking' } as const;
  return scene({ plants: [plant(shooter, 4)], zombies: [zombie(name, 5.5)] }).edit(({ zombies }) => ({
    zombies: zombies.map((each) => ({ ...each, ...still })),
  }));
}

// prettier-ignore
const PEAS: Record<ZombieName, number> = {
  normal: 10, flag: 10, conehead: 28, 'pole-vaulting': 17, buckethead: 65,
  newspaper: 17, 'screen-door': 65, football: 80, dancing: 17, 'backup-dancer': 10,
  'ducky-tube': 10, snorkel: 10, zomboni: 58, bobsled: 15 + 10, 'dolphin-rider': 17,
  'jack-in-the-box': 17, balloon: 1 + 10, digger: 15, pogo: 17, yeti: 46,
  bungee: 23, ladder: 42, catapult: 33, gargantuar: 150, imp: 10,
};

test.each(ZOMBIE_NAMES.map((name) => [name, PEAS[name]] as const))('a %s takes %i peas', (name, peas) => {
  const garden = target(name);
  const { id } = garden.zombie;
  // The others of a bobsled team would walk past their frozen driver.
  if (name === 'bobsled')
    garden.until('item-lost').edit(({ zombies }) => ({ zombies: zombies.filter((each) => each.id === id) }));
  expect(garden.until('zombie-killed').told('shot-landed')).toHaveLength(peas);
});

test.each([
  ['normal', 10],
  ['conehead', 28],
  ['buckethead', 65],
] as const)('in water, a %s is a Ducky Tube that takes %i peas', (name, peas) => {
  const garden = scene({ terrain: 'pool', plants: [plant('peashooter', 4)], zombies: [dummy(name, 5.5)] });
  expect(names(garden)).toEqual(['ducky-tube']);
  expect(garden.until('zombie-killed').told('shot-landed')).toHaveLength(peas);
});

// prettier-ignore
test.each([
  ['flag', 3.7], ['pole-vaulting', 2.5], ['football', 2.5], ['backup-dancer', 5.6], ['snorkel', 4], ['dolphin-rider', 0.8],
  ['jack-in-the-box', 2.4], ['balloon', 2.7], ['digger', 1.2], ['pogo', 1.8], ['yeti', 4.1], ['ladder', 2.1],
  ['catapult', 2.8], ['gargantuar', 5.8], ['imp', 5],
] as const)('a %s covers a tile in %f s', (name, pace) => {
  expect(paceOf(scene({ zombies: [zombie(name, 9)] }))).toBe(pace);
});

test('a walker draws its pace from 4.5 to 7.3 s a tile, 5.7 on average', () => {
  const zombies = Array.from({ length: 400 }, () => ({ name: 'normal', row: 0 }) as const);
  const paces = scene({ zombies })
    .game.snapshot()
    .zombies.map(({ pace }) => pace);
  expect([Math.min(...paces), Math.max(...paces)].map((pace) => pace.toFixed(1))).toEqual(['4.5', '7.3']);
  expect(Math.abs(paces.reduce((sum, pace) => sum + pace) / paces.length - 5.7)).toBeLessThan(0.12);
});

describe('eating', () => {
  const biters = [zombie('normal', 4.9), zombie('conehead', 4.8), zombie('buckethead', 4.7)];
  const activities = ({ zombies }: Garden) => new Set(zombies.map(({ action }) => action.activity));

  test('several zombies add up, and all of them walk on when the plant dies', () => {
    const garden = scene({ plants: [plant('sunflower', 4)], zombies: biters });
    expect(activities(garden.run(0.99))).toEqual(new Set(['eating']));
    expect(activities(garden.run(0.02))).toEqual(new Set(['walking']));
  });

  test('all of them walk on when the plant is shovelled', () => {
    const garden = scene({ plants: [plant('wall-nut', 4)], zombies: biters }).run(1);
    garden.game.play({ kind: 'shovel', row: 2, column: 4 });
    expect(garden.run(1).zombies.map(({ x }) => x.toFixed(2))).toEqual(['4.70', '4.60', '4.50']);
  });

  test('a dead zombie bites no more', () => {
    const garden = scene({
      plants: [plant('wall-nut', 4), plant('repeater', 3)],
      zombies: [zombie('normal', 4.9)],
    }).until('zombie-killed');
    const left = healths(garden);
    expect(left[0] === 4000).toBe(false);
    expect(healths(garden.run(5))).toEqual(left);
  });

  test('chill halves eating, and slows a pogo stick to 40%', () => {
    const garden = scene({
      plants: [plant('wall-nut', 4)],
      zombies: [zombie('pogo', 9, 0), zombie('normal', 4.9)],
    });
    garden.edit(({ zombies }) => ({ zombies: zombies.map((each) => ({ ...each, chilledUntil: 9999 })) }));
    expect(paceOf(garden)).toBe(4.5);
    expect(healths(garden.run(1))).toEqual([3900]);
  });
});

describe.each([
  ['pole-vaulting', 'day'],
  ['dolphin-rider', 'pool'],
] as const)('a %s', (name, terrain) => {
  test('jumps the first plant, out of reach of shots, and eats the next', () => {
    const garden = scene({
      terrain,
      plants: [plant('wall-nut', 4), plant('wall-nut', 3), plant('repeater', 2)],
      zombies: [zombie(name, 4.99)],
    });
    expect(garden.run(1.8).wounds).toEqual([0]);
    const [first, second] = garden.run(1).view.plants.filter(({ type }) => type.name === 'wall-nut');
    expect(first?.health).toBe(4000);
    expect(second?.health).toBe(3900);
    expect(garden.zombie.body.tool).toBeNull();
  });

  test('is stopped by a Tall-nut, and loses its tool all the same', () => {
    const garden = scene({ terrain, plants: [plant('tall-nut', 4)], zombies: [zombie(name, 4.99)] }).run(3);
    expect(garden.zombie).toMatchObject({ x: 4.99, body: { tool: null }, action: { activity: 'eating' } });
  });
});

test('a Pole Vaulter jumps an armed Potato Mine', () => {
  const garden = scene({
    plants: [plant('potato-mine', 4, 2, { isReady: true })],
    zombies: [zombie('pole-vaulting', 6)],
  }).run(8);
  expect(garden.plantNames).toEqual(['potato-mine']);
  expect(garden.wounds).toEqual([0]);
});

test('a Newspaper Zombie pauses when its paper is destroyed, and then runs', () => {
  const garden = scene({ plants: [plant('peashooter', 0)], zombies: [zombie('newspaper', 9)] }).until(
    'item-lost',
  );
  const { x } = garden.zombie;
  expect(garden.run(1.5).zombie.x).toEqual(x);
  expect(paceOf(garden)).toBe(1.8);
});

test('a Screen Door stops straight shots and their chill; a bucket does not stop the chill', () => {
  const hit = (name: ZombieName) =>
    scene({ plants: [plant('snow-pea', 0)], zombies: [zombie(name, 9)] }).until('shot-landed').zombie;
  expect(hit('screen-door')).toMatchObject({ body: { health: 270 }, ailments: { isChilled: false } });
  expect(hit('buckethead')).toMatchObject({ body: { health: 270 }, ailments: { isChilled: true } });
});

test('a Dancing Zombie summons four dancers, on land only, and replaces those lost', () => {
  const garden = scene({ zombies: [zombie('dancing', 8)] }).run(0.01);
  expect(garden.zombies.slice(1).map(({ row, x }) => [row, x])).toEqual([
    [2, 7],
    [2, 9],
    [1, 8],
    [3, 8],
  ]);
  garden.edit(({ zombies }) => ({ zombies: zombies.filter(({ row }) => row !== 1) }));
  expect(garden.run(20).zombies.map(({ row }) => row)).toEqual([2, 2, 2, 3, 1]);
  expect(
    scene({ terrain: 'pool', zombies: [zombie('dancing', 8, 1)] })
      .run(20)
      .zombies.map(({ row }) => row),
  ).toEqual([1, 1, 1, 0]);
});

test('a Snorkel is hit by lobs but not by peas, until it surfaces to eat', () => {
  const against = (name: 'repeater' | 'cabbage-pult') =>
    scene({
      terrain: 'pool',
      plants: [plant(name, 0), plant('wall-nut', 4)],
      zombies: [zombie('snorkel', 7)],
    });
  expect(against('repeater').run(7.9).wounds).toEqual([0]);
  expect(against('repeater').run(11).wounds).not.toEqual([0]);
  expect(against('cabbage-pult').until('shot-landed').zombie).toMatchObject({
    body: { health: 230 },
    action: { activity: 'diving' },
  });
});

test('a Zomboni crushes plants without stopping, slows down, ignores the cold, and its ice lasts 30 s', () => {
  const garden = scene({
    plants: [plant('tall-nut', 8), plant('snow-pea', 0)],
    zombies: [zombie('zomboni', 9.5)],
  });
  expect(paceOf(garden)).toBeLessThan(3.5);
  expect(paceOf(garden.run(30))).toBe(8);
  expect(garden.plantNames).toEqual(['snow-pea']);
  expect(garden.zombie.ailments.isChilled).toBe(false);
  garden.edit(() => ({ zombies: [] }));
  expect(garden.run(29.9).sow('peashooter', 2, 6)).toEqual({ kind: 'on-ice' });
  expect(garden.run(0.1).sow('peashooter', 2, 6)).toBeNull();
});

test('a Bobsled team slides along the ice, and past it the four walk', () => {
  const garden = scene({ zombies: [zombie('bobsled', 9)] }).edit(() => ICE);
  expect(paceOf(garden)).toBe(1.3);
  expect(names(garden)).toEqual(['bobsled']);
  expect(garden.run(5).zombies.map(({ body, action }) => [body.armour, action.activity])).toEqual(
    new Array(4).fill([null, 'walking']),
  );
});

test('a Jack-in-the-Box blows up with the plants around it', () => {
  const plants = [
    plant('tall-nut', 4),
    plant('sunflower', 4, 1),
    plant('sunflower', 2),
    plant('sunflower', 4, 0),
  ];
  const garden = scene({ plants, zombies: [zombie('jack-in-the-box', 4.9)] }).until('zombie-exploded');
  expect(garden.view.plants.map(({ row, column }) => [row, column])).toEqual([
    [2, 2],
    [0, 4],
  ]);
  expect(garden.zombies).toEqual([]);
  expect(garden.view.now >= 1410).toBe(true);
  expect(garden.view.now <= 2320).toBe(true);
});

test('a Balloon Zombie flies over plants, peas and mowers', () => {
  const garden = scene({
    plants: [plant('repeater', 0), plant('tall-nut', 3)],
    zombies: [zombie('balloon', 5)],
  }).until('game-lost');
  expect(healths(garden)).toEqual([300, 8000]);
  expect(garden.told('shot-landed')).toEqual([]);
  expect(garden.told('mower-started')).toEqual([]);
});

test('a Balloon Zombie that is popped over water drowns', () => {
  const garden = scene({
    terrain: 'pool',
    plants: [plant('cactus', 0)],
    zombies: [zombie('balloon', 8)],
  }).until('shot-landed');
  expect(garden.told('zombie-killed')).toMatchObject([{ fate: 'drowned' }]);
});

describe('a Digger', () => {
  test('tunnels to the left edge, stays dazed, and eats its way to the right', () => {
    const garden = scene({
      plants: [plant('sunflower', 0), plant('wall-nut', 4)],
      zombies: [zombie('digger', 4.9)],
    });
    const doing = [5.9, 0.2, 1.3, 3.5, 1.5].map((time) => garden.run(time).zombie.action.activity);
    expect(doing).toEqual(['tunnelling', 'rising', 'dazed', 'walking', 'eating']);
    expect(paceOf(garden.until('plant-lost'))).toBe(14);
    expect(garden.zombie.facesHouse).toBe(false);
    expect(healths(garden)).toEqual([4000]);
    expect(garden.told('mower-started')).toEqual([]);
  });

  test('is hit underground by an armed Potato Mine', () => {
    expect(
      scene({ plants: [plant('potato-mine', 4, 2, { isReady: true })], zombies: [zombie('digger', 6)] }).run(
        2,
      ).zombies,
    ).toEqual([]);
  });

  test('robbed of its pickaxe, surfaces on the spot and walks left', () => {
    const garden = scene({
      terrain: 'night',
      plants: [plant('magnet-shroom', 4, 1)],
      zombies: [zombie('digger', 6)],
    }).run(2);
    expect(garden.zombie.x > 5.5).toBe(true);
    expect(paceOf(garden)).toBe(5);
    expect(garden.zombie.facesHouse).toBe(true);
  });
});

test('a Pogo Zombie jumps every plant until a Tall-nut takes its stick', () => {
  const garden = scene({
    plants: [plant('wall-nut', 6), plant('wall-nut', 5), plant('tall-nut', 3)],
    zombies: [zombie('pogo', 8)],
  }).run(10);
  expect(healths(garden).map((health) => health % 4000 === 0)).toEqual([true, true, false]);
  expect(garden.zombie.body.tool).toBeNull();
});

test('a Yeti flees to the right after 15 to 20 s', () => {
  const garden = scene({ zombies: [zombie('yeti', 9)] });
  expect(garden.run(14.9).zombie.facesHouse).toBe(true);
  expect(garden.run(5.2).zombie.facesHouse).toBe(false);
  expect(paceOf(garden)).toBe(2.1);
  expect(garden.until('zombie-left').view.kills).toBe(0);
});

test('a Bungee drops on a plant, can be hurt only at the bottom, and leaves with the main plant', () => {
  const garden = scene({
    terrain: 'pool',
    plants: [plant('peashooter', 4), plant('pumpkin', 4)],
    zombies: [{ name: 'bungee', row: 0 }],
  });
  expect(garden.zombie.row).toBe(2);
  expect(garden.zombie.x).toBe(4.5);
  expect(garden.run(3).wounds).toEqual([0]);
  expect(garden.run(2.9).wounds).not.toEqual([0]);
  expect(garden.until('zombie-left').told('plant-lost')).toMatchObject([
    { plant: 'peashooter', fate: 'stolen' },
  ]);
});

test('a Ladder Zombie leans its ladder on the first wall, which later zombies climb', () => {
  const garden = scene({
    plants: [plant('tall-nut', 4)],
    zombies: [zombie('ladder', 5.1), zombie('normal', 6)],
  });
  expect(garden.run(5.5).zombies.map(({ action, body }) => [action.activity, body.armour])).toEqual([
    ['climbing', null],
    ['climbing', null],
  ]);
  expect(garden.run(6).zombies.every(({ x }) => x < 4)).toBe(true);
  expect(healths(garden)).toEqual([8000]);
  garden.game.play({ kind: 'shovel', row: 2, column: 4 });
  expect(garden.game.snapshot().ladders).toEqual([]);
});

test('a Catapult lobs 75 at the leftmost plant twenty times, then drives on and crushes', () => {
  const garden = scene({
    plants: [plant('tall-nut', 5), plant('wall-nut', 1)],
    zombies: [zombie('catapult', 8)],
  }).run(60);
  expect(Math.floor(garden.zombie.x)).toBe(7);
  expect(healths(garden)).toEqual([8000, 2500]);
  expect(garden.run(8).told('plant-lost')).toMatchObject([{ plant: 'tall-nut', fate: 'crushed' }]);
});

describe('a Gargantuar', () => {
  test('smashes all that stands on a tile, after 1.3 s', () => {
    const garden = scene({
      plants: [plant('flower-pot', 4), plant('tall-nut', 4), plant('pumpkin', 4)],
      zombies: [zombie('gargantuar', 4.9)],
    });
    expect(garden.run(1.3).plantNames.length).toBe(3);
    expect(garden.run(0.05).plantNames.length).toBe(0);
  });

  test('survives a blast, and throws its one Imp several tiles ahead', () => {
    const garden = scene({ plants: [plant('cherry-bomb', 7)], zombies: [zombie('gargantuar', 8.5)] }).run(4);
    expect(names(garden)).toEqual(['gargantuar', 'imp']);
    expect(garden.wounds).toEqual([1800, 0]);
    expect(garden.zombie.x - (garden.zombies[1]?.x ?? 9) > 2.5).toBe(true);
    expect(garden.run(10).zombies).toHaveLength(2);
  });

  test('keeps its Imp in the left half of the lawn', () => {
    expect(names(scene({ zombies: [zombie('gargantuar', 4.4, 2, { health: 1000 })] }).run(4))).toEqual([
      'gargantuar',
    ]);
  });
});

test('a blast reaches flying, diving and tunnelling zombies, whatever their armour', () => {
  const zombies = [
    zombie('balloon', 5, 1),
    zombie('snorkel', 5),
    zombie('digger', 5.5, 1),
    zombie('football', 5, 0),
  ];
  expect(scene({ terrain: 'pool', plants: [plant('cherry-bomb', 4, 1)], zombies }).run(1).zombies).toEqual(
    [],
  );
});
