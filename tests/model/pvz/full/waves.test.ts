import { expect, test } from '@jest/globals';
import { FIVE_WORLDS } from '../../../../src/model/pvz/full/fiveWorlds.js';
import type { TerrainName } from '../../../../src/model/pvz/full/names.js';
import { Phase } from '../../../../src/model/pvz/full/Phase.js';
import type { PvzSettings } from '../../../../src/model/pvz/full/PvzSettings.js';
import type { Scenario } from '../../../../src/model/pvz/full/Scenario.js';
import { type Garden, newGame, scene, zombie } from './scene.js';

/** A garden in which the wave of this number has just come. */
function atWave(
  wave: number,
  position: Partial<Scenario> = {},
  settings: Partial<PvzSettings> = {},
  seed = 1,
) {
  return scene({ wave: wave - 1, ...position }, { firstWaveDelay: 0, waves: 40, ...settings }, seed).run(
    0.01,
  );
}

const arrivals = (garden: Garden) => garden.told('zombie-arrived').map((event) => event.zombie);
const points = (garden: Garden) =>
  arrivals(garden).reduce((sum, name) => sum + FIVE_WORLDS.zombies.get(name).draw.points, 0);
const wipeOut = (garden: Garden) => garden.edit(() => ({ zombies: [] }));
const secondWaveAt = (garden: Garden) => garden.until('wave-started', 2).view.now / 100;
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [9, 3],
  [10, 10],
  [11, 4],
  [13, 5],
  [18, 6],
  [19, 7],
  [20, 17],
  [30, 25],
])('wave %i is worth %i points', (wave, budget) => {
  expect(points(atWave(wave))).toBe(budget);
});

test('a huge wave is led by a Flag zombie and its escort', () => {
  expect(arrivals(atWave(10)).slice(0, 5)).toEqual(['flag', 'normal', 'normal', 'normal', 'normal']);
  expect(newGame({ waves: 25 }).view.progress.flags).toEqual([10, 20, 25]);
});

test('a type is not drawn before its first wave', () => {
  const seen = (wave: number) =>
    SEEDS.flatMap((seed) => arrivals(atWave(wave, {}, {}, seed))).includes('pole-vaulting');
  expect(seen(4)).toBe(false);
  expect(seen(5)).toBe(true);
});

test('the last wave has one of every type of the roster, whatever its budget', () => {
  const garden = atWave(2, { terrain: 'roof' }, { waves: 2, zombieTypes: 25 });
  expect(new Set(arrivals(garden))).toEqual(new Set(['flag', ...garden.game.snapshot().roster]));
  expect(arrivals(garden)).toHaveLength(12);
});

test('only swimmers use the water, the common ones from the sixth wave, and divers use nothing else', () => {
  const drawn = (wave: number) =>
    SEEDS.flatMap((seed) => atWave(wave, { terrain: 'pool' }, { zombieTypes: 25 }, seed).zombies);
  const kinds = (wave: number, wet: boolean) =>
    [
      ...new Set(
        drawn(wave)
          .filter(({ isInWater }) => isInWater === wet)
          .map(({ type }) => type.name),
      ),
    ].sort();
  expect(kinds(5, true)).toEqual([]);
  expect(kinds(6, true)).toEqual(['ducky-tube']);
  expect(kinds(29, true)).toEqual(['dolphin-rider', 'ducky-tube', 'snorkel']);
  expect(kinds(29, false)).toEqual([
    'buckethead',
    'conehead',
    'football',
    'newspaper',
    'normal',
    'pole-vaulting',
    'zomboni',
  ]);
});

test('a Bobsled team comes only down a row with ice', () => {
  const garden = atWave(29, { roster: ['bobsled'], zombies: [zombie('zomboni', 8, 3)] }).run(0.5);
  expect(garden.zombies.slice(1).map(({ row, body }) => [row, body.armour])).toEqual(
    new Array(3).fill([3, 'sled']),
  );
});

test('the first wave comes after 18 s, and the next 25 to 31 s later', () => {
  const { game } = newGame({ terrain: 'day' });
  expect(game.snapshot().nextWaveAt).toBe(1800);
  const gaps = SEEDS.map((seed) => atWave(1, {}, {}, seed).game.snapshot().nextWaveAt - 1);
  expect(Math.min(...gaps) >= 2500).toBe(true);
  expect(Math.max(...gaps) <= 3100).toBe(true);
  expect(new Set(gaps).size > 20).toBe(true);
});

test('a wave that is half beaten calls the next in 2 s, but not in its first 4 s', () => {
  const hurt = (health: number) =>
    atWave(1).edit(({ zombies }) => ({ zombies: zombies.map((each) => ({ ...each, health })) }));
  expect(secondWaveAt(hurt(170))).toBeCloseTo(6.1);
  expect(secondWaveAt(hurt(210))).toBeGreaterThan(25);
});

test('a huge wave comes after 45 s and a warning of 7.5 s, unless the latest wave is wiped out', () => {
  const slow = atWave(9, {}, { zombieSpeed: 10 }).edit(({ zombies }) => ({ zombies: zombies.slice(0, 1) }));
  expect(secondWaveAt(slow)).toBe(52.51);
  expect(slow.told('huge-wave-announced').map(({ at }) => at)).toEqual([45.01]);
  const quick = wipeOut(atWave(9));
  expect(quick.run(10).view.progress.isHugeWaveAnnounced).toBe(true);
  expect(secondWaveAt(quick)).toBe(13.6);
  expect(quick.told('huge-wave-announced').length).toBe(1);
});

test.each<[TerrainName, number, (tile: { row: number; x: number }) => boolean]>([
  ['day', 0, () => false],
  ['night', 2, ({ row, x }) => row === 1 && x > 7],
  ['pool', 3, ({ row, x }) => [2, 3].includes(row) && x > 5],
  ['fog', 3, ({ row, x }) => [2, 3].includes(row) && x > 5],
  ['roof', 3, ({ x }) => x > 4],
])(
  '%s: %i zombies lie in ambush, 2 s after the last wave, and the game is won once all are gone',
  (terrain, count, isSpot) => {
    const graves =
      terrain === 'night'
        ? [
            { row: 1, column: 7 },
            { row: 1, column: 8 },
          ]
        : [];
    const garden = wipeOut(atWave(1, { terrain, graves }, { waves: 1 }));
    expect(garden.run(1.99).view.phase).toBe(Phase.Defence);
    const ambushers = garden.run(0.01).game.snapshot().zombies;
    expect(ambushers.map(isSpot)).toEqual(new Array(count).fill(true));
    expect(wipeOut(garden).run(0.01).game.result()?.winner).toBe(0);
  },
);

test('a hypnotised zombie does not delay victory', () => {
  const garden = scene({
    terrain: 'night',
    wave: 20,
    plants: [{ name: 'hypno-shroom', row: 2, column: 4 }],
    zombies: [zombie('normal', 4.9)],
  });
  expect(garden.run(0.1).view.phase).toBe(Phase.Victory);
});

test('the settings scale the size of waves, their rate and the zombies’ speed', () => {
  expect(points(atWave(13, {}, { waveSize: 300 }))).toBe(15);
  expect(arrivals(atWave(39, { roster: ['normal'] }, { waveSize: 1000 }))).toHaveLength(50);
  expect(secondWaveAt(atWave(1, {}, { waveRate: 500 }))).toBeLessThan(6.3);
  expect(scene({ zombies: [zombie('normal', 9)] }, { zombieSpeed: 200 }).run(5).zombie.x).toBeCloseTo(7);
});
