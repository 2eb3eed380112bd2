import { expect, test } from '@jest/globals';
import { GameObject } from '../../../src/model/pvz/engine/GameObject.js';
import { Scene } from '../../../src/model/pvz/engine/Scene.js';
import { centreOf, tileOf } from '../../../src/model/pvz/geometry.js';

class Probe extends GameObject {
  constructor(
    id: number,
    private readonly log: string[],
    private readonly act?: () => void,
  ) {
    super(id, 0, 0);
  }

  get name() {
    return 'probe';
  }

  onAdd() {
    // No list but the scene has it.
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
  const world = new Scene();
  const log = new Array<string>();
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
  const world = new Scene();
  const log = new Array<string>();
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
