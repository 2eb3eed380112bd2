import { expect, test } from '@jest/globals';
import { Game } from '../../../src/model/pvz/Game.js';
import { GameManager } from '../../../src/model/pvz/garden/GameManager.js';
import { ZombieType } from '../../../src/model/pvz/garden/ZombieType.js';
import { dayGarden, QUIET, TestManager } from './dayGarden.js';

test('there is one game manager, whoever asks for it', () => {
  expect(GameManager.getInstance()).toBe(GameManager.getInstance());
});

test('a kind of zombie that is registered comes in the waves, with no other change', () => {
  const manager = new TestManager();
  manager.almanac.zombies.register([
    new ZombieType({ name: 'giant', health: 3000, draw: { points: 1, firstWave: 1, weight: 1 } }),
  ]);
  new Game(manager).newGame({ ...QUIET, waves: 1, firstWaveDelay: 0 });
  manager.tick();
  expect(manager.horde.attackers.map(({ name }) => name)).toContain('giant');
});

test('each phase accepts its own moves: plants are picked, and only then planted', () => {
  const game = new Game(new TestManager());
  const plant = () => {
    game.plant('peashooter', { row: 0, column: 0 });
  };
  game.newGame({ ...QUIET, plantSlots: 1 });
  expect(() => {
    game.begin();
  }).toThrow('nothing-picked');
  game.pick('peashooter');
  expect(() => {
    game.pick('sunflower');
  }).toThrow('no-free-slot');
  expect(plant).toThrow('not-now');
  game.begin();
  plant();
  expect(game.sun).toBe(4900);
  expect(() => {
    game.putBack('peashooter');
  }).toThrow('not-now');
});

test.each([
  ['peashooter', 0, 'occupied'],
  ['peashooter', 9, 'off-the-lawn'],
  ['sunflower', 1, 'recharging'],
  ['wall-nut', 1, 'recharging'],
  ['repeater', 1, 'not-enough-sun'],
  ['oak', 1, 'unknown-name'],
])('planting a %s in column %i is refused (%s), and changes nothing', (plant, column, kind) => {
  const { game } = dayGarden({ startingSun: 200 });
  game.plant('sunflower', { row: 0, column: 0 });
  const before = game.createMemento();
  expect(() => {
    game.plant(plant, { row: 0, column });
  }).toThrow(kind);
  expect(game.createMemento()).toEqual(before);
});

test('observers are told how a row is lost: its mower serves once, and the next zombie gets in', () => {
  const { game, events, wait, zombie } = dayGarden();
  zombie('normal', 0);
  wait(10);
  zombie('normal', 0);
  wait(10);
  expect(events.map(({ kind }) => kind)).toEqual([
    'zombie-arrived',
    'mower-started',
    'zombie-killed',
    'zombie-arrived',
    'game-lost',
  ]);
  expect(game.phaseName).toBe('defeat');
});

test('waves grow, the tenth is huge, and the game is won when the last has fallen', () => {
  const { manager, game, events } = dayGarden({ waves: 10, firstWaveDelay: 1 });
  const points = new Array<number>(10).fill(0);
  while (game.phaseName === 'defence') {
    for (const zombie of manager.horde.attackers) {
      points[zombie.wave - 1] = (points[zombie.wave - 1] ?? NaN) + zombie.type.draw.points;
      zombie.kill('beaten');
    }
    game.tick();
  }
  expect(points.slice(0, 9)).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
  expect(points[9]).toBeGreaterThanOrEqual(10);
  expect(events.filter(({ kind }) => kind === 'huge-wave-announced')).toHaveLength(1);
  expect(game.phaseName).toBe('victory');
});
