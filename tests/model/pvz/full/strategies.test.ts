import { expect, test } from '@jest/globals';
import { Random } from '../../../../src/model/core/Random.js';
import { RealTimeMatch } from '../../../../src/model/core/realtime/RealTimeMatch.js';
import { TERRAIN_NAMES } from '../../../../src/model/pvz/full/names.js';
import { ExpertStrategy } from '../../../../src/model/pvz/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../../src/model/pvz/full/strategies/RandomStrategy.js';
import { newGame, plant, scene, zombie, type Garden } from './scene.js';

const expert = new ExpertStrategy();

const decisionIn = ({ game, view }: Garden) =>
  expert.decide({ view, moves: game.choices(), random: Random.fromSeed(1) });

function play(garden: Garden, strategy: ExpertStrategy | RandomStrategy, ticks = Infinity) {
  const match = new RealTimeMatch(garden.game, 1, strategy);
  while (!match.isOver() && garden.game.ticks < ticks) match.step();
  return garden;
}

test.each(TERRAIN_NAMES)('the expert wins a short game: %s', (terrain) => {
  expect(play(newGame({ terrain, waves: 6, zombieTypes: 3 }), expert).game.result()?.winner).toBe(0);
});

test('the random strategy goes through the menus, fills its slots and never shovels', () => {
  const garden = play(newGame({ startingSun: 2000 }), new RandomStrategy(), 4000);
  expect(garden.view.packets.length).toBe(6);
  expect(garden.told('planted').length > 3).toBe(true);
  expect(garden.told('plant-lost').filter(({ fate }) => fate === 'shovelled')).toEqual([]);
});

test('the expert farms while all is quiet, and answers a threat first', () => {
  const position = { packets: ['sunflower', 'potato-mine'], sun: 50 } as const;
  expect(decisionIn(scene(position))).toMatchObject({
    move: { plant: 'sunflower' },
    reason: { kind: 'economy' },
  });
  expect(decisionIn(scene({ ...position, zombies: [zombie('normal', 9.5, 3)] }))).toMatchObject({
    move: { plant: 'potato-mine', row: 3, column: 5 },
    reason: { kind: 'emergency' },
  });
});

test('the expert does not see through the fog', () => {
  const against = (x: number) =>
    decisionIn(
      scene({ terrain: 'fog', packets: ['sun-shroom', 'squash'], zombies: [zombie('normal', x, 0)] }),
    ).reason;
  expect(against(5.1)).toEqual({ kind: 'economy' });
  expect(against(4.9)).toEqual({ kind: 'emergency' });
});

test('the expert takes a Blover against balloons, keeps its price aside, and uses it in time', () => {
  const menu = newGame({}, 1, { terrain: 'fog', roster: ['balloon'] });
  expect(decisionIn(menu).move).toEqual({ kind: 'pick', plant: 'blover' });
  const garden = scene({
    packets: ['blover', 'peashooter'],
    sun: 150,
    wave: 12,
    plants: [plant('wall-nut', 0, 0)],
    zombies: [zombie('balloon', 5)],
  });
  expect(play(garden, expert, 1500).told('zombie-killed')).toMatchObject([{ fate: 'blown-away' }]);
});
