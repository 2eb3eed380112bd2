import { beforeAll, describe, expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { pvzLauncher } from '../../../src/app/pvz/pvzLauncher.js';
import { Random } from '../../../src/model/core/Random.js';
import { PLANT_ACTIVITIES, ZOMBIE_ACTIVITIES } from '../../../src/model/pvz/full/activities.js';
import { FIVE_WORLDS } from '../../../src/model/pvz/full/fiveWorlds.js';
import { SHOT_NAMES, ZOMBIE_NAMES } from '../../../src/model/pvz/full/names.js';
import type { Scenario } from '../../../src/model/pvz/full/Scenario.js';
import type { Snapshot } from '../../../src/model/pvz/full/Snapshot.js';
import { GameFiles } from '../../../src/storage/core/GameFiles.js';
import { GAME_FORMAT } from '../../../src/storage/core/GameFormat.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { type Garden, newGame, plant, scene, zombie } from '../../model/pvz/full/scene.js';
import { loadGame, type TestedGame } from '../../support/loadGame.js';

let loaded: TestedGame;

beforeAll(async () => {
  loaded = await loadGame(pvzLauncher, 'en');
});

const complaintOf = (kind: 'snapshot' | 'scenario', data: unknown) =>
  v.safeParse(loaded.get(GAME_FORMAT)[kind], data).issues?.[0].message;
const saved = ({ game }: Garden) =>
  v.parse(loaded.get(GAME_FORMAT).snapshot, JSON.parse(JSON.stringify(game.snapshot()))) as Snapshot;

/** Every zombie against every plant that stands on grass. */
function melee(seed: number) {
  const random = Random.fromSeed(seed);
  const fitting = FIVE_WORLDS.plants.all.filter(
    ({ name }) => scene({}).view.refusalOfTile(name, { row: 0, column: 0 }) === null,
  );
  const plants = random
    .shuffle(fitting)
    .map(({ name }, index) => plant(name, Math.floor(index / 5), index % 5));
  const zombies = ZOMBIE_NAMES.map((name) => zombie(name, random.between(70, 99) / 10, random.between(0, 4)));
  return scene({ terrain: 'night', plants, zombies }, {}, seed);
}

test('in a fight of all against all, a game saved every second continues identically', () => {
  const played = melee(1);
  const resumed = melee(1);
  for (let second = 0; second < 20; second++) resumed.game.restore(saved(resumed.run(1)));
  expect(resumed.game.snapshot()).toEqual(played.run(20).game.snapshot());
  expect(resumed.events).toEqual(played.events);
});

test.each([1, 2, 3, 4])(
  'a save that is scrambled by hand but valid plays on, and saves again (%i)',
  (seed) => {
    const random = Random.fromSeed(seed);
    const garden = melee(seed)
      .run(0.9)
      .edit(({ plants, zombies, shots, nextId }) => ({
        plants: plants.map((each) => ({
          ...each,
          activity: random.pick(PLANT_ACTIVITIES),
          dueAt: random.pick([0, 200]),
          target: random.between(0, nextId),
        })),
        zombies: zombies.map((each) => ({
          ...each,
          activity: random.pick(ZOMBIE_ACTIVITIES),
          x: random.pick([-1, 0, each.x, 12]),
          remaining: random.pick([0, 30]),
          drift: random.pick([0, 0.5, 1]),
          facesHouse: random.pick([true, false]),
          isHypnotised: random.pick([true, false, false]),
          countdown: 0,
        })),
        shots: shots.map((each) => ({
          ...each,
          name: random.pick(SHOT_NAMES),
          endsAt: random.pick([0, 9999]),
          dx: random.pick([-20, 0, 20]),
          y: random.pick([-5, 2, 50]),
        })),
        nextId: 0,
      }));
    for (const time of [0.05, 0.5, 3]) garden.game.restore(saved(garden.run(time)));
    expect(garden.view.now).toBeGreaterThan(90);
  },
);

describe('an impossible position is refused with its cause', () => {
  test.each<[Partial<Scenario>, string]>([
    [{ zombies: [zombie('normal', 5, 5)] }, 'there is no row 5 on this terrain'],
    [{ zombies: [zombie('normal', 50)] }, 'expected a number from -1.3 to 12'],
    [{ zombies: [zombie('normal', 5, 0, { health: 20 })] }, 'from 90 to 270'],
    [{ zombies: [zombie('conehead', 5, 0, { armourHealth: 500 })] }, 'from 1 to 370'],
    [{ plants: [plant('garlic', 0, 0, { health: 0 })] }, 'from 1 to 400'],
    [
      { plants: [plant('garlic', 0), plant('cactus', 0)] },
      'plants[1] cannot stand there. This tile is taken.',
    ],
    [{ plants: [plant('lily-pad', 0)] }, 'only on water'],
    [{ packets: ['garlic', 'garlic'] }, 'listed twice in the packets'],
  ])('scenario %j', (position, cause) => {
    expect(complaintOf('scenario', { terrain: 'day', ...position })).toContain(cause);
  });

  test.each<[string, (snapshot: Snapshot) => Partial<Snapshot>]>([
    ['there is no row 5', () => ({ graves: [{ row: 5, column: 0 }] })],
    ['take the same place', ({ plants }) => ({ plants: [...plants, ...plants] })],
    ['the same id', ({ zombies }) => ({ zombies: [...zombies, ...zombies] })],
    [
      'cannot have "door"',
      ({ zombies }) => ({ zombies: zombies.map((each) => ({ ...each, armour: 'door' })) }),
    ],
    ['without a packet', () => ({ packets: [] })],
  ])('save: %s', (cause, change) => {
    const snapshot = scene({ plants: [plant('garlic', 0)], zombies: [zombie('normal', 5)] }).game.snapshot();
    expect(complaintOf('snapshot', { ...snapshot, ...change(snapshot) })).toContain(cause);
  });
});

test('a scenario leaves room in its saves for the zombies to come', () => {
  const crowd = (length: number) => ({
    terrain: 'day',
    zombies: Array.from({ length }, () => zombie('dancing', 5)),
  });
  expect(complaintOf('scenario', crowd(1000))).toBeUndefined();
  expect(complaintOf('scenario', crowd(1001))).toEqual(expect.any(String));
});

test('a file may name things as the player reads them', () => {
  const position = {
    terrain: 'Brouillard',
    packets: ['bombe cerise', 'Wall-nut', 'MELON-PULT'],
    roster: ['yeti', 'Zombie à seau'],
  };
  expect(v.parse(loaded.get(GAME_FORMAT).scenario, position)).toEqual({
    terrain: 'fog',
    packets: ['cherry-bomb', 'wall-nut', 'melon-pult'],
    roster: ['yeti', 'buckethead'],
  });
});

test.each(readdirSync(packagePath('scenarios', 'pvz')).filter((file) => file.endsWith('.json')))(
  'the scenario %s starts with its plants, in the defence',
  (file) => {
    const position = loaded.get(GameFiles).readScenario(packagePath('scenarios', 'pvz', file))
      .position as Scenario;
    const garden = newGame({}, 1, position).run(1);
    expect(garden.view.phase).toBe('defence');
    expect(garden.plantNames).toEqual(
      expect.arrayContaining((position.plants ?? []).map(({ name }) => name)),
    );
  },
);
