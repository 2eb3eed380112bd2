import { describe, expect, test } from '@jest/globals';
import type { Move } from '../../../../src/model/pvz/full/Move.js';
import type { PlantName, TerrainName } from '../../../../src/model/pvz/full/names.js';
import { Phase } from '../../../../src/model/pvz/full/Phase.js';
import type { PvzRefusal } from '../../../../src/model/pvz/full/PvzRefusal.js';
import { dummy, newGame, plant, scene, zombie } from './scene.js';

describe('the menus', () => {
  test('the terrain comes first, then its zombies are shown, then the plants are picked', () => {
    const garden = newGame({ plantSlots: 2 });
    const play = (move: Move) => garden.game.play(move)?.kind ?? garden.view.phase;
    expect(garden.view.roster).toEqual([]);
    expect(play({ kind: 'pick', plant: 'garlic' })).toBe('not-now');
    expect(play({ kind: 'choose-terrain', terrain: 'night' })).toEqual(Phase.PlantMenu);
    expect(garden.view.roster.length).toBe(6);
    const moves: Move[] = [
      { kind: 'begin' },
      { kind: 'pick', plant: 'garlic' },
      { kind: 'pick', plant: 'garlic' },
      { kind: 'pick', plant: 'squash' },
      { kind: 'pick', plant: 'cactus' },
      { kind: 'put-back', plant: 'cactus' },
      { kind: 'put-back', plant: 'garlic' },
      { kind: 'begin' },
      { kind: 'go-back' },
    ];
    expect(moves.map(play).join(' ')).toBe(
      'nothing-picked plant-menu already-picked plant-menu no-free-slot not-picked plant-menu defence not-now',
    );
    expect(garden.view.packets.map((packet) => packet.plant)).toEqual(['squash']);
  });

  test('a terrain or a plant that does not exist is refused, and changes nothing', () => {
    const { game } = newGame({});
    const refuse = (move: object) => {
      const before = game.snapshot();
      expect(game.play(move as Move)).toEqual({ kind: 'unknown-name' });
      expect(game.snapshot()).toEqual(before);
    };
    refuse({ kind: 'choose-terrain', terrain: 'moon' });
    game.play({ kind: 'choose-terrain', terrain: 'day' });
    refuse({ kind: 'pick', plant: 'rose' });
    refuse({ kind: 'put-back', plant: 'rose' });
    game.play({ kind: 'pick', plant: 'garlic' });
    game.play({ kind: 'begin' });
    refuse({ kind: 'plant', plant: 'rose', row: 0, column: 0 });
  });

  test('going back to choose another terrain leaves nothing of the first', () => {
    const garden = newGame({ terrain: 'roof' });
    garden.game.play({ kind: 'go-back' });
    garden.game.play({ kind: 'choose-terrain', terrain: 'pool' });
    expect(garden.plantNames).toEqual([]);
    expect(garden.view.mowers.length).toBe(6);
    expect(garden.view.plots.length).toBe(54);
  });

  test('time stands still in the menus', () => {
    const { view } = newGame({ terrain: 'day' }).run(30);
    expect(view.turn).toBe(3000);
    expect(view.now).toBe(0);
    expect(view.zombies).toEqual([]);
    expect(view.pickups).toEqual([]);
  });

  test('a roster has no repeat, and a Bobsled team only with a Zomboni', () => {
    const rosters = Array.from(
      { length: 40 },
      (_, seed) => newGame({ terrain: 'pool' }, seed).game.snapshot().roster,
    );
    expect(new Set(rosters.map((roster) => new Set(roster).size))).toEqual(new Set([7]));
    expect(
      new Set(
        rosters.filter((roster) => roster.includes('bobsled')).map((roster) => roster.includes('zomboni')),
      ),
    ).toEqual(new Set([true]));
  });
});

describe('planting', () => {
  test.each<[TerrainName, PlantName, number, number, PvzRefusal['kind']]>([
    ['day', 'peashooter', 5, 0, 'off-the-lawn'],
    ['day', 'peashooter', 0, 9, 'off-the-lawn'],
    ['day', 'peashooter', 0, 0, 'occupied'],
    ['day', 'flower-pot', 0, 0, 'occupied'],
    ['day', 'lily-pad', 1, 1, 'needs-water'],
    ['day', 'coffee-bean', 0, 0, 'needs-sleeper'],
    ['night', 'peashooter', 4, 8, 'on-grave'],
    ['night', 'pumpkin', 4, 8, 'on-grave'],
    ['night', 'grave-buster', 1, 1, 'needs-grave'],
    ['pool', 'peashooter', 3, 1, 'needs-lily-pad'],
    ['pool', 'pumpkin', 3, 1, 'needs-lily-pad'],
    ['pool', 'flower-pot', 3, 1, 'needs-land'],
    ['pool', 'potato-mine', 2, 4, 'needs-land'],
    ['pool', 'spikeweed', 2, 4, 'needs-bare-ground'],
    ['pool', 'tangle-kelp', 2, 4, 'occupied'],
    ['fog', 'sea-shroom', 1, 1, 'needs-water'],
    ['roof', 'peashooter', 1, 3, 'needs-pot'],
    ['roof', 'spikeweed', 1, 1, 'needs-bare-ground'],
  ])(
    '%s: a %s in row %i, column %i is refused as %s, and costs nothing',
    (terrain, name, row, column, kind) => {
      const pads = ['pool', 'fog'].includes(terrain) ? [plant('lily-pad', 4)] : [];
      const garden = scene({
        terrain,
        packets: [name],
        plants: [plant('sunflower', 0, 0), ...pads],
        graves: [{ row: 4, column: 8 }],
      });
      const before = garden.game.snapshot();
      expect(garden.sow(name, row, column)).toEqual({ kind });
      expect(garden.view.refusalOfTile(name, { row, column })).toEqual({ kind });
      expect(garden.game.snapshot()).toEqual(before);
    },
  );

  test('a plant costs sun, and its packet recharges', () => {
    const garden = scene({ sun: 130 });
    expect(garden.sow('sunflower', 0, 0)).toEqual({ kind: 'not-picked', plant: 'sunflower' });
    expect(garden.sow('peashooter', 0, 0)).toBeNull();
    expect(garden.run(3).sow('peashooter', 0, 1)).toEqual({
      kind: 'recharging',
      plant: 'peashooter',
      ticksLeft: 450,
    });
    expect(garden.view.packets).toEqual([
      { plant: 'peashooter', cost: 100, isAffordable: false, charge: 0.4 },
    ]);
    expect(garden.run(4.5).sow('peashooter', 0, 1)).toEqual({
      kind: 'not-enough-sun',
      plant: 'peashooter',
      missing: 70,
    });
  });

  test('at the start, the three classes of packet wait 0, 20 and 35 s', () => {
    const { game } = newGame({ terrain: 'day' });
    for (const name of ['sunflower', 'wall-nut', 'cherry-bomb'] as const)
      game.play({ kind: 'pick', plant: name });
    expect(game.snapshot().packets.map(({ readyAt }) => readyAt)).toEqual([0, 2000, 3500]);
  });

  test('the shovel takes the plant, then the Pumpkin, then the support, and refunds nothing', () => {
    const garden = scene({ terrain: 'pool', plants: [plant('pumpkin', 4), plant('repeater', 4)] });
    const refusals = [1, 2, 3, 4].map(() => garden.game.play({ kind: 'shovel', row: 2, column: 4 }));
    expect(garden.told('plant-lost').map((event) => event.plant)).toEqual([
      'repeater',
      'pumpkin',
      'lily-pad',
    ]);
    expect(refusals.at(-1)).toEqual({ kind: 'nothing-to-shovel' });
    expect(garden.view.sun).toBe(1000);
  });
});

describe('sun', () => {
  const skySuns = (terrain: TerrainName, skySunRate = 100) =>
    scene({ terrain }, { skySunRate }).run(60).game.snapshot().skySuns;

  test('it falls by day only, as often as the settings say', () => {
    expect((['day', 'night', 'pool', 'fog', 'roof'] as const).map((terrain) => skySuns(terrain))).toEqual([
      expect.closeTo(9.5, -0.5),
      0,
      expect.closeTo(9.5, -0.5),
      0,
      expect.closeTo(9.5, -0.5),
    ]);
    expect(skySuns('day', 200)).toBeGreaterThan(16);
  });

  test('a sky sun is worth 25, once, up to 9,990', () => {
    const collected = (sun: number) => {
      const garden = scene({ sun }, { skySunRate: 100 }).run(7);
      const move = { kind: 'collect', id: garden.view.pickups[0]?.id ?? -1 } as const;
      return [garden.game.play(move), garden.game.play(move)?.kind, garden.view.sun];
    };
    expect(collected(0)).toEqual([null, 'nothing-to-collect', 25]);
    expect(collected(9980)).toEqual([null, 'nothing-to-collect', 9990]);
  });

  test('it lands in the middle of a tile, and vanishes 7.5 s later', () => {
    const garden = scene({}, { skySunRate: 100 }).run(7);
    const [sun] = garden.view.pickups;
    garden.run(((sun?.landsAt ?? 0) - 700) / 100 + 7.49);
    expect(garden.view.pickups[0] === sun).toBe(true);
    expect((sun?.y ?? 0) % 1).toEqual(expect.closeTo(0.5));
    expect(garden.run(0.01).view.pickups).not.toContain(sun);
  });
});

describe('mowers', () => {
  test('the first zombie starts the mower, which clears the row, spares the plants and is gone', () => {
    const zombies = [zombie('normal', 0), zombie('gargantuar', 9), dummy('normal', 5, 1)];
    const garden = scene({ plants: [plant('sunflower', 3)], zombies }).run(4);
    expect(garden.told('zombie-killed').map(({ fate }) => fate)).toEqual(['mown', 'mown']);
    expect(garden.plantNames).toEqual(['sunflower']);
    expect(garden.view.mowers.map(({ row }) => row)).toEqual([0, 1, 3, 4]);
  });

  test('with no mower, a zombie that reaches the house ends the game', () => {
    const garden = scene({ mowers: [], zombies: [zombie('normal', 0)] });
    expect(garden.run(6.4).game.result()).toBeNull();
    expect(garden.run(0.2).game.result()?.winner).toBeNull();
    expect(garden.view.phase).toEqual(Phase.Defeat);
    expect(garden.view.intruder?.row).toBe(2);
    expect(garden.sow('peashooter', 0, 0)).toEqual({ kind: 'not-now' });
  });
});

describe('terrains', () => {
  test.each([
    [4, '0 0 1 1 2'],
    [7, '0 1 1 2 3'],
    [11, '1 2 2 3 3'],
  ])('the night has %i graves, by column: %s', (graves, layout) => {
    const { plots } = newGame({ terrain: 'night', graves }).view;
    expect(
      [4, 5, 6, 7, 8]
        .map((column) => plots.filter((plot) => plot.hasGrave && plot.column === column).length)
        .join(' '),
    ).toBe(layout);
  });

  test('fog hides plants and zombies in four columns, and plants still aim into it', () => {
    const garden = scene({
      terrain: 'fog',
      plants: [plant('peashooter', 0, 0), plant('wall-nut', 5, 1)],
      zombies: [dummy('normal', 5.1, 0), dummy('normal', 9.7), dummy('flag', 4.9, 5)],
    });
    expect(garden.plantNames).toEqual(['peashooter']);
    expect(garden.zombies.map(({ row }) => row)).toEqual([5]);
    expect(garden.game.choices().filter(({ kind }) => kind === 'shovel')).toHaveLength(1);
    expect(garden.until('zombie-killed').told('zombie-killed')).toMatchObject([{ row: 0, fate: 'beaten' }]);
  });

  test('the roof starts with three columns of pots', () => {
    expect(
      newGame({ terrain: 'roof' })
        .view.plants.map(({ column }) => column)
        .join(''),
    ).toBe('012'.repeat(5));
  });

  test.each([
    [3, 4.9, true],
    [3, 5.2, false],
    [4, 9, true],
  ])('on the roof, a pea from column %i to %f hits: %s', (column, x, hits) => {
    const garden = scene({
      terrain: 'roof',
      plants: [plant('peashooter', column)],
      zombies: [dummy('normal', x)],
    });
    expect(garden.run(3).told('shot-landed').length > 0).toBe(hits);
  });
});

test('a place between two tiles is off the lawn', () => {
  const garden = scene({ plants: [plant('sunflower', 6, 0)] });
  expect(garden.sow('peashooter', 0.5, 0.5)).toEqual({ kind: 'off-the-lawn' });
  expect(garden.game.play({ kind: 'shovel', row: 0.5, column: 1.5 })).toEqual({ kind: 'off-the-lawn' });
});
