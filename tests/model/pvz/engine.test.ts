import { expect, test } from '@jest/globals';
import { GameObject } from '../../../src/model/pvz/engine/GameObject.js';
import { Scene } from '../../../src/model/pvz/engine/Scene.js';
import { FIVE_WORLDS } from '../../../src/model/pvz/fiveWorlds.js';
import { Dice } from '../../../src/model/pvz/garden/Dice.js';
import { GameManager } from '../../../src/model/pvz/garden/GameManager.js';
import { MatchScope } from '../../../src/model/pvz/garden/MatchScope.js';
import { centreOf, tileOf } from '../../../src/model/pvz/geometry.js';
import { PLANT_NAMES, SHOT_NAMES, TERRAIN_NAMES, ZOMBIE_NAMES } from '../../../src/model/pvz/names.js';
import { USUAL_SETTINGS } from '../../../src/model/pvz/PvzSettings.js';
import { EventPublisher } from '../../../src/patterns/observer/EventPublisher.js';
import { plant, scene, zombie } from './scene.js';

class Probe extends GameObject {
  constructor(
    id: number,
    private readonly log: string[],
    private readonly act?: () => void,
  ) {
    super(id, 0, 0);
  }

  override start() {
    this.log.push(`start ${this.id}`);
  }

  update() {
    this.log.push(`update ${this.id}`);
    this.act?.();
  }

  protected onDestroy() {
    this.log.push(`destroy ${this.id}`);
  }
}

test('an object added during an update starts at once, and is updated from the next tick', () => {
  const [world, log] = [new Scene(), new Array<string>()];
  const parent: Probe = new Probe(1, log, () => {
    world.add(new Probe(2, log));
    parent.destroy();
  });
  world.add(parent);
  world.update();
  log.push('tick');
  world.update();
  expect(log).toEqual(['start 1', 'update 1', 'start 2', 'destroy 1', 'tick', 'update 2']);
});

test('an object destroyed during an update acts no more, is told once, and makes no other miss its turn', () => {
  const [world, log] = [new Scene(), new Array<string>()];
  const victim = new Probe(2, log);
  world.restore([
    new Probe(3, log),
    victim,
    new Probe(1, log, () => {
      victim.destroy();
    }),
  ]);
  world.update();
  world.update();
  expect(log).toEqual(['update 1', 'destroy 2', 'update 3', 'update 1', 'update 3']);
});

test('tiles and world units convert both ways', () => {
  expect(centreOf({ row: 2, column: 7 })).toEqual({ x: 7.5, y: 2.5 });
  expect(tileOf({ x: 7.99, y: 2 })).toEqual({ row: 2, column: 7 });
});

test('the registries hold 5 terrains, 40 plants and 25 zombies, each under its name', () => {
  const { terrains, plants, zombies, shots } = FIVE_WORLDS;
  const names = [terrains, plants, zombies, shots].map(({ all }) => all.map(({ name }) => name));
  expect(names).toEqual([TERRAIN_NAMES, PLANT_NAMES, ZOMBIE_NAMES, SHOT_NAMES]);
  expect(names.slice(0, 3).map(({ length }) => length)).toEqual([5, 40, 25]);
});

test('a match gives the same game manager to all who ask for it', () => {
  const open = () =>
    new MatchScope(USUAL_SETTINGS, new Dice({ seed: 1, stream: 0 }), FIVE_WORLDS, new EventPublisher());
  const scope = open();
  expect(GameManager.getInstance(scope)).toBe(GameManager.getInstance(scope));
  expect(GameManager.getInstance(open())).not.toBe(GameManager.getInstance(scope));
});

test('each match has its own game manager, so two can run side by side', () => {
  const position = { plants: [plant('peashooter', 0)], zombies: [zombie('conehead', 8)] };
  const [alone, first, second] = [scene(position).run(5), scene(position), scene(position, {}, 2)];
  for (let tick = 0; tick < 500; tick++) for (const garden of [first, second]) garden.game.tick();
  expect(first.game.snapshot()).toEqual(alone.game.snapshot());
});
