import { describe, expect, test } from '@jest/globals';
import { FIVE_WORLDS } from '../../../../src/model/pvz/full/fiveWorlds.js';
import type { PlantName } from '../../../../src/model/pvz/full/names.js';
import type { Scenario } from '../../../../src/model/pvz/full/Scenario.js';
import { dummy, type Garden, plant, scene, zombie } from './scene.js';

const night = (position: Partial<Scenario>) => scene({ terrain: 'night', ...position });
const pool = (position: Partial<Scenario>) => scene({ terrain: 'pool', ...position });
const fates = (garden: Garden) => garden.told('zombie-killed').map(({ fate }) => fate);
const hurtRows = (garden: Garden) =>
  garden.zombies.filter(({ body }) => body.healthShare < 1).map(({ row }) => row);
const plotAt = (garden: Garden, row: number, column: number) => garden.view.plots[row * 9 + column];
const inEveryRow = (x: number) => [0, 1, 2, 3, 4].map((row) => dummy('normal', x, row));

test('costs and recharges', () => {
  const prices = FIVE_WORLDS.plants.all.map(({ cost, recharge }) => `${cost}/${recharge / 100}`);
  expect(prices.join(' ')).toBe(
    [
      '100/7.5 50/7.5 150/50 50/30 25/30 175/7.5 150/7.5 200/7.5',
      '0/7.5 25/7.5 75/7.5 75/7.5 75/30 25/7.5 75/50 125/50',
      '25/7.5 50/30 325/7.5 25/30 125/50 100/7.5 175/7.5 125/30',
      '0/30 25/30 125/7.5 100/7.5 125/7.5 125/7.5 125/30 100/7.5',
      '100/7.5 25/7.5 100/7.5 75/7.5 50/7.5 100/7.5 50/30 300/7.5',
    ].join(' '),
  );
});

describe('by day', () => {
  test('a Peashooter hits the first zombie of its row for 20, every 1.36 to 1.5 s', () => {
    const zombies = [dummy('normal', 6), dummy('normal', 5), dummy('normal', 5, 1)];
    const garden = scene({ plants: [plant('peashooter', 0)], zombies }).until('shot-landed', 5);
    const times = garden.told('shot-landed').map(({ at }) => Math.round(at * 100));
    const gaps = times.slice(1).map((time, index) => time - (times[index] ?? 0));
    expect(garden.wounds).toEqual([0, 100, 0]);
    expect(gaps.filter((gap) => gap < 135 || gap > 151)).toEqual([]);
  });

  test('a shooter holds its fire with no zombie in sight ahead', () => {
    const garden = scene({
      plants: [plant('peashooter', 4)],
      zombies: [dummy('normal', 2), dummy('normal', 9.6)],
    });
    expect(garden.run(5).game.snapshot().nextId).toBe(scene({}).game.snapshot().nextId + 3);
  });

  test('a Sunflower gives 25 sun after 3 to 12.5 s, then every 23.5 to 25 s', () => {
    const garden = scene({ plants: [plant('sunflower', 0)] });
    const suns = new Map<number, number>();
    for (let second = 0; second < 38; second++)
      for (const { since, value } of garden.run(1).view.pickups) suns.set(since, value);
    const [first = 0, second = 0] = suns.keys();
    expect([...suns.values()]).toEqual([25, 25]);
    expect(first >= 300 && first <= 1250).toBe(true);
    expect(second - first >= 2350 && second - first <= 2500).toBe(true);
  });

  test('a Cherry Bomb clears three rows and three columns after 1 s, even under many teeth', () => {
    const biters = Array.from({ length: 5 }, () => zombie('buckethead', 4.9));
    const garden = scene({
      plants: [plant('cherry-bomb', 4)],
      zombies: [...biters, ...inEveryRow(5.6), dummy('normal', 6.5)],
    });
    expect(garden.run(0.99).zombies).toHaveLength(11);
    expect(garden.run(0.01).zombies.map(({ row }) => row)).toEqual([0, 4, 2]);
    expect(garden.plantNames).toEqual([]);
  });

  test.each([
    ['sunflower', 3],
    ['wall-nut', 40],
    ['tall-nut', 80],
  ] as const)('a zombie eats a %s in %i s', (name, time) => {
    const garden = scene({ plants: [plant(name, 4)], zombies: [zombie('normal', 4.9)] }).until('plant-lost');
    expect(garden.told('plant-lost')).toMatchObject([{ fate: 'eaten', at: time }]);
  });

  test('a Potato Mine is food for 15 s, and then kills those that step on it', () => {
    const early = scene({ plants: [plant('potato-mine', 4)], zombies: [zombie('normal', 7)] }).run(14);
    expect(early.plantNames).toEqual([]);
    expect(fates(early)).toEqual([]);
    const zombies = [zombie('buckethead', 8.2), zombie('buckethead', 8.3), zombie('normal', 9)];
    const late = scene({ plants: [plant('potato-mine', 4)], zombies }).run(17);
    expect(late.plantNames).toEqual([]);
    expect(late.wounds).toEqual([0]);
  });

  test('a Snow Pea halves a zombie’s speed for 10 s', () => {
    const garden = scene({ plants: [plant('snow-pea', 7)], zombies: [zombie('normal', 9)] }).until(
      'shot-landed',
    );
    garden.game.play({ kind: 'shovel', row: 2, column: 7 });
    const { x } = garden.zombie;
    expect(garden.run(10).zombie.x).toBeCloseTo(x - 1);
    expect(garden.run(5).zombie.x).toBeCloseTo(x - 2);
  });

  test('a Chomper swallows one zombie, then chews for 40 s', () => {
    const garden = scene({
      plants: [plant('chomper', 4)],
      zombies: [dummy('buckethead', 5.5), dummy('normal', 5.8)],
    });
    expect(
      garden
        .until('zombie-killed', 2)
        .told('zombie-killed')
        .map(({ at }) => Math.floor(at)),
    ).toEqual([0, 41]);
    expect(fates(garden)).toEqual(['swallowed', 'swallowed']);
  });

  test('a Chomper deals only 40 to a Gargantuar', () => {
    expect(
      scene({ plants: [plant('chomper', 4)], zombies: [zombie('gargantuar', 5.9)] }).run(1).wounds,
    ).toEqual([40]);
  });

  test('a Repeater fires two peas at a time', () => {
    const garden = scene({ plants: [plant('repeater', 0)], zombies: [dummy('normal', 5)] });
    expect(garden.until('shot-landed').run(1).wounds).toEqual([40]);
  });
});

describe('by night', () => {
  test.each(FIVE_WORLDS.plants.all.filter(({ name }) => name.endsWith('-shroom')).map(({ name }) => name))(
    'a %s sleeps by day',
    (name) => {
      const garden = pool({ plants: [plant(name, 4)], zombies: [dummy('buckethead', 5.5)] }).run(13);
      expect(garden.view.plants.at(-1)?.activity).toBe('sleeping');
      expect(garden.zombie.body.armourShare).toBe(1);
      expect(garden.view.pickups).toEqual([]);
    },
  );

  test.each([
    ['puff-shroom', 0],
    ['sea-shroom', 2],
  ] as const)('a %s reaches about three tiles', (name, row) => {
    const woundsAt = (x: number) =>
      scene({ terrain: 'fog', plants: [plant(name, 0, row)], zombies: [dummy('normal', x, row)] }).run(3)
        .wounds;
    expect(woundsAt(3.9)).not.toEqual([0]);
    expect(woundsAt(4.2)).toEqual([0]);
  });

  test('a Sun-shroom gives 15, and 25 once it is two minutes old', () => {
    const garden = night({ plants: [plant('sun-shroom', 0)] });
    const suns = new Map<number, number>();
    for (let step = 0; step < 30; step++)
      for (const { since, value } of garden.run(5).view.pickups) suns.set(since, value);
    expect([...suns].map(([since, value]) => value === (since < 12_000 ? 15 : 25))).not.toContain(false);
    expect(new Set(suns.values())).toEqual(new Set([15, 25]));
  });

  test('a Fume-shroom hurts all within four tiles, a shield and its bearer alike', () => {
    const zombies = [dummy('screen-door', 2), dummy('normal', 4.9), dummy('normal', 5.2)];
    const garden = night({ plants: [plant('fume-shroom', 0)], zombies }).run(1.36);
    expect(garden.wounds).toEqual([20, 20, 0]);
    expect(garden.zombie.body.armourShare).toEqual(1080 / 1100);
  });

  test('a Grave Buster removes its grave in 4 s', () => {
    const garden = night({ packets: ['grave-buster'], graves: [{ row: 2, column: 7 }] });
    garden.sow('grave-buster', 2, 7);
    expect(plotAt(garden.run(3.9), 2, 7)?.hasGrave).toBe(true);
    expect(plotAt(garden.run(0.1), 2, 7)?.hasGrave).toBe(false);
    expect(garden.plantNames).toEqual([]);
  });

  test('the zombie that bites a Hypno-shroom fights the others, is spared by plants, and walks off', () => {
    const garden = night({
      plants: [plant('hypno-shroom', 4), plant('wall-nut', 5)],
      zombies: [zombie('buckethead', 4.9), zombie('normal', 9)],
    });
    garden.until('zombie-killed').sow('peashooter', 2, 0);
    expect(garden.zombie).toMatchObject({
      isHypnotised: true,
      facesHouse: false,
      type: { name: 'buckethead' },
    });
    expect(garden.zombie.body.armourShare).toBeLessThan(1);
    expect(garden.until('zombie-left').plantNames).toEqual(['wall-nut', 'peashooter']);
    expect(garden.told('shot-landed')).toEqual([]);
  });

  test('a Scaredy-shroom fires along its whole row, unless a zombie is near', () => {
    const woundsWith = (x: number) =>
      night({
        plants: [plant('scaredy-shroom', 0)],
        zombies: [dummy('normal', 9), dummy('normal', x, 1)],
      }).run(4).wounds[0];
    expect(woundsWith(3)).toBeGreaterThan(0);
    expect(woundsWith(1.3)).toBe(0);
  });

  test('an Ice-shroom deals 20 to all, freezes them for 4 to 6 s, and chills them for 20', () => {
    const garden = night({
      plants: [plant('ice-shroom', 0)],
      zombies: [zombie('normal', 9, 0), zombie('normal', 9, 4)],
    }).run(1);
    const { x } = garden.zombie;
    expect(garden.run(3.9).zombie.x).toEqual(x);
    expect(garden.wounds).toEqual([20, 20]);
    expect(garden.run(2.2).zombie.ailments).toMatchObject({ isFrozen: false, isChilled: true });
    expect(garden.run(13.8).zombie.ailments.isChilled).toBe(true);
    expect(garden.run(0.1).zombie.ailments.isChilled).toBe(false);
  });

  test('a Doom-shroom blasts three tiles around, takes its Pumpkin with it, and leaves a crater for 180 s', () => {
    const garden = night({
      plants: [plant('doom-shroom', 4), plant('pumpkin', 4)],
      zombies: [...inEveryRow(6.5), dummy('normal', 8.2)],
    }).run(1);
    expect(garden.zombies.length).toBe(1);
    expect(garden.plantNames).toEqual([]);
    expect(garden.run(179.9).sow('peashooter', 2, 4)).toEqual({ kind: 'on-crater' });
    expect(garden.run(0.1).sow('peashooter', 2, 4)).toBeNull();
  });
});

describe('in the pool', () => {
  test.each([
    ['lily-pad', 'pool'],
    ['flower-pot', 'roof'],
  ] as const)('a %s carries a plant in the %s', (support, terrain) => {
    const garden = scene({ terrain, packets: [support, 'peashooter'] });
    expect(garden.sow('peashooter', 2, 5)).not.toBeNull();
    expect(garden.sow(support, 2, 5)).toBeNull();
    expect(garden.sow('peashooter', 2, 5)).toBeNull();
  });

  test('a Squash flattens the zombies under it in less than 2 s', () => {
    const garden = scene({
      plants: [plant('squash', 4)],
      zombies: [zombie('football', 5.8), zombie('buckethead', 5.7), zombie('normal', 8)],
    });
    expect(garden.run(1.9).wounds).toEqual([0]);
    expect(garden.plantNames).toEqual([]);
  });

  test('a Threepeater fires along three rows as soon as one has a target', () => {
    expect(hurtRows(scene({ plants: [plant('threepeater', 0)], zombies: inEveryRow(3) }).run(3))).toEqual([
      1, 2, 3,
    ]);
    const atTheEdge = scene({ plants: [plant('threepeater', 0, 0)], zombies: [dummy('normal', 9, 1)] }).run(
      1.5,
    );
    expect(atTheEdge.view.shots.map(({ y }) => y)).toEqual([0.5, 1.5]);
  });

  test('Tangle Kelp drowns the first zombie to touch it, even a diver', () => {
    const garden = pool({
      plants: [plant('tangle-kelp', 4)],
      zombies: [zombie('snorkel', 5.1), zombie('normal', 5.3)],
    }).run(1.1);
    expect(fates(garden)).toEqual(['drowned']);
    expect(garden.zombie.type.name).toBe('ducky-tube');
    expect(garden.plantNames).toEqual([]);
  });

  test('a Jalapeno burns its whole row, with the ice and the ladders', () => {
    const garden = scene({
      plants: [plant('jalapeno', 0), plant('wall-nut', 3)],
      zombies: [zombie('zomboni', 7), dummy('normal', 9, 1)],
    });
    garden.edit(() => ({ ladders: [{ row: 2, column: 3 }] }));
    const marks = () => garden.view.plots.filter(({ hasIce, hasLadder }) => hasIce || hasLadder).length;
    expect(garden.run(0.9).zombies.length).toBe(2);
    expect(marks()).toBe(3);
    expect(garden.run(0.1).zombies.length).toBe(1);
    expect(marks()).toBe(0);
  });

  test('a Spikeweed deals 20 a second, under a shield, and is walked over', () => {
    const garden = scene({ plants: [plant('spikeweed', 4)], zombies: [zombie('screen-door', 4.999)] });
    expect(garden.run(5).wounds).toEqual([100]);
    expect(garden.run(5).wounds).toEqual([120]);
    expect(garden.zombie.body.armourShare).toBe(1);
    expect(garden.view.plants[0]?.health).toBe(300);
  });

  test.each(['zomboni', 'catapult'] as const)('a Spikeweed wrecks a %s, and dies doing so', (vehicle) => {
    const garden = scene({ plants: [plant('spikeweed', 8)], zombies: [zombie(vehicle, 9.1)] }).run(1);
    expect(garden.zombies).toEqual([]);
    expect(garden.plantNames).toEqual([]);
  });

  test('a Torchwood makes a pea deal 40 and splash 13, and a snow pea a plain one', () => {
    const through = (shooter: PlantName) =>
      scene({
        plants: [plant(shooter, 0), plant('torchwood', 2)],
        zombies: [dummy('normal', 5), dummy('normal', 5.4)],
      }).until('shot-landed');
    expect(through('peashooter').wounds).toEqual([40, 13]);
    expect(through('snow-pea').wounds).toEqual([20, 0]);
    expect(through('snow-pea').zombie.ailments.isChilled).toBe(false);
  });

  test('a fire pea thaws a zombie', () => {
    const garden = scene({
      plants: [plant('peashooter', 0), plant('torchwood', 2)],
      zombies: [dummy('normal', 5)],
    });
    garden.edit(({ zombies }) => ({ zombies: zombies.map((each) => ({ ...each, chilledUntil: 9999 })) }));
    expect(garden.until('shot-landed').zombie.ailments.isChilled).toBe(false);
  });
});

describe('in the fog', () => {
  const fogOf = ({ view }: Garden) =>
    [0, 1, 2, 3, 4, 5].map((row) =>
      [4, 5, 6, 7, 8].map((column) => (view.isFoggy({ row, column }) ? '#' : '.')).join(''),
    );

  test('a Plantern clears three columns and two rows each way, less the corners', () => {
    expect(fogOf(scene({ terrain: 'fog', plants: [plant('plantern', 4)] }))).toEqual([
      '...##',
      '....#',
      '....#',
      '....#',
      '...##',
      '.####',
    ]);
  });

  test('a Torchwood clears its own tile and the four next to it', () => {
    expect(fogOf(scene({ terrain: 'fog', plants: [plant('torchwood', 6, 1)] })).slice(0, 4)).toEqual([
      '.#.##',
      '....#',
      '.#.##',
      '.####',
    ]);
  });

  test('a Cactus pops a balloon, and the zombie walks', () => {
    const garden = scene({ plants: [plant('cactus', 0)], zombies: [zombie('balloon', 8)] }).until(
      'shot-landed',
    );
    expect(garden.zombie).toMatchObject({
      body: { armour: null, health: 270 },
      action: { activity: 'walking' },
    });
  });

  test('a Blover blows the balloons away, and the fog creeps back from 20 to 40 s later', () => {
    const garden = scene({
      terrain: 'fog',
      plants: [plant('blover', 0, 0)],
      zombies: [zombie('balloon', 8), dummy('normal', 8, 5)],
    }).run(0.5);
    expect(fates(garden)).toEqual(['blown-away']);
    expect(garden.zombies.length).toBe(1);
    expect([20, 10, 10].map((time) => fogOf(garden.run(time))[0])).toEqual(['.....', '...##', '.####']);
  });

  test('a Split Pea fires one pea forward and two backward, which go round a shield', () => {
    const garden = scene({
      plants: [plant('split-pea', 4)],
      zombies: [dummy('normal', 6), dummy('screen-door', 3)],
    });
    expect(garden.until('shot-landed', 3).wounds).toEqual([20, 40]);
  });

  test('a Starfruit fires back, up, down and along two slants, but not straight ahead', () => {
    const zombies = [
      dummy('normal', 1),
      dummy('normal', 4.5, 0),
      dummy('normal', 4.5, 4),
      dummy('normal', 6.2, 1),
      dummy('normal', 6.2, 3),
      dummy('normal', 7),
    ];
    expect(scene({ plants: [plant('starfruit', 4)], zombies }).until('shot-landed', 5).wounds).toEqual([
      20, 20, 20, 20, 20, 0,
    ]);
  });

  test('a Pumpkin is eaten first, then the main plant, then the support', () => {
    const garden = pool({
      plants: [plant('sunflower', 4), plant('pumpkin', 4)],
      zombies: [zombie('normal', 4.9)],
    }).until('plant-lost', 3);
    expect(garden.told('plant-lost').map((event) => [event.plant, event.at])).toEqual([
      ['pumpkin', 40],
      ['sunflower', 43],
      ['lily-pad', 46],
    ]);
  });

  test.each([
    ['buckethead', 'bucket'],
    ['football', 'football-helmet'],
    ['screen-door', 'door'],
    ['ladder', 'ladder'],
    ['pogo', 'pogo-stick'],
    ['jack-in-the-box', 'music-box'],
    ['digger', 'pickaxe'],
  ] as const)('a Magnet-shroom robs a %s of its %s', (name, item) => {
    const garden = night({
      plants: [plant('magnet-shroom', 4, 0)],
      zombies: [dummy('conehead', 5, 0), zombie(name, 6)],
    });
    expect(garden.run(1).told('item-lost')).toMatchObject([{ item }]);
  });

  test('a Magnet-shroom takes one item every 15 s, a leaning ladder too, and nothing from afar', () => {
    const garden = night({
      plants: [plant('magnet-shroom', 0), plant('wall-nut', 2, 1)],
      zombies: [dummy('buckethead', 3), dummy('buckethead', 4.5)],
    });
    garden.edit(() => ({ ladders: [{ row: 1, column: 2 }] })).run(40);
    expect(garden.told('plant-triggered').map(({ at }) => Math.floor(at))).toEqual([0, 15]);
    expect(garden.zombies.map(({ body }) => body.armour)).toEqual([null, 'bucket']);
    expect(plotAt(garden, 1, 2)?.hasLadder).toBe(false);
  });
});

describe('on the roof', () => {
  test('a Cabbage-pult lobs 40 over the slope and over a shield', () => {
    const garden = scene({
      terrain: 'roof',
      plants: [plant('cabbage-pult', 0)],
      zombies: [zombie('screen-door', 9)],
    }).until('shot-landed');
    expect(garden.wounds).toEqual([40]);
    expect(garden.zombie.body.armourShare).toBe(1);
  });

  test('a Kernel-pult lobs 20, or one time in four butter: 40, and a stop of 4 s', () => {
    const garden = scene({ plants: [plant('kernel-pult', 0)], zombies: [dummy('football', 9)] });
    garden
      .edit(({ zombies }) => ({ zombies: zombies.map((each) => ({ ...each, name: 'normal' })) }))
      .until('shot-landed', 40);
    const butters = garden.told('shot-landed').filter(({ shot }) => shot === 'butter').length;
    expect(butters > 4).toBe(true);
    expect(butters < 17).toBe(true);
    expect(garden.zombie.body.toughness).toEqual(1581 - 800 - 20 * butters);

    const walker = scene({
      plants: [plant('kernel-pult', 0)],
      zombies: [zombie('buckethead', 9, 2, { pace: 50 })],
    });
    while (!walker.zombie.ailments.isButtered) walker.game.tick();
    const { x } = walker.zombie;
    expect(walker.run(3.9).zombie.x).toBe(x);
  });

  test('a Coffee Bean wakes a mushroom in 2 s', () => {
    const garden = scene({
      packets: ['coffee-bean'],
      plants: [plant('doom-shroom', 4)],
      zombies: [dummy('normal', 6)],
    });
    garden.run(5).sow('coffee-bean', 2, 4);
    expect(garden.run(2).view.plants.map(({ activity }) => activity)).toEqual(['fusing']);
    expect(garden.run(1).zombies).toEqual([]);
  });

  test.each([
    [0, 1],
    [1, 0],
    [2, 3],
    [4, 5],
  ])('Garlic sends a zombie of row %i to row %i, of the same soil, 1.7 s later', (from, to) => {
    const garden = pool({ plants: [plant('garlic', 4, from)], zombies: [zombie('normal', 4.9, from)] });
    expect(garden.run(1.7).zombie.row).toEqual(from);
    expect(garden.run(0.1).zombie.row).toEqual(to);
    expect(garden.run(1).zombie.y).toEqual(to + 0.5);
    expect(garden.view.plants.at(-1)?.health).toBe(380);
    expect(garden.told('zombie-diverted')).toMatchObject([{ row: from, toRow: to }]);
  });

  test('an Umbrella Leaf guards its neighbours from Bungees and Catapults', () => {
    const garden = scene({
      plants: [plant('umbrella-leaf', 1, 1), plant('sunflower', 0)],
      zombies: [zombie('bungee', 0.5), zombie('catapult', 7.4)],
    }).run(10);
    expect(garden.view.plants.map(({ health }) => health)).toEqual([300, 300]);
    expect(garden.told('zombie-left').length).toBe(1);
  });

  test('a Marigold makes coins, and no sun', () => {
    const garden = scene({ plants: [plant('marigold', 0)] });
    while (garden.view.pickups.length === 0) garden.run(1);
    for (const { id } of garden.view.pickups) garden.game.play({ kind: 'collect', id });
    expect(garden.view.coins).toBe(10);
    expect(garden.view.sun).toBe(1000);
  });

  test('a Melon-pult lobs 80, and splashes 26 over three rows, 560 at most', () => {
    const hit = (zombies: ReturnType<typeof dummy>[]) =>
      scene({ plants: [plant('melon-pult', 0)], zombies }).until('shot-landed').wounds;
    expect(hit(inEveryRow(6))).toEqual([0, 26, 80, 26, 0]);
    expect(hit(Array.from({ length: 29 }, () => dummy('normal', 6)))).toEqual([
      80,
      ...new Array<number>(28).fill(20),
    ]);
  });
});
