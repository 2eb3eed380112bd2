import { fillDayAlmanac } from '../../../src/model/pvz/dayAlmanac.js';
import { Registry } from '../../../src/model/pvz/engine/Registry.js';
import { seconds } from '../../../src/model/pvz/figures.js';
import { Game } from '../../../src/model/pvz/Game.js';
import { Dice } from '../../../src/model/pvz/garden/Dice.js';
import { GameManager } from '../../../src/model/pvz/garden/GameManager.js';
import type { GardenEvent } from '../../../src/model/pvz/GardenEvent.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/model/pvz/Settings.js';

/** A quiet garden: no wave, no sun from the sky, and plenty in the bank. */
export const QUIET = {
  ...DEFAULT_SETTINGS,
  plantSlots: 8,
  startingSun: 5000,
  firstWaveDelay: 600,
  skySunRate: 0,
};

/** The constructor is protected, so that each test can have a manager of its own. */
export class TestManager extends GameManager {
  constructor(seed = 1) {
    super({ plants: new Registry(), zombies: new Registry(), shots: new Registry() });
    fillDayAlmanac(this.almanac);
    this.useDice(new Dice([0x1234567, -0x7654321, 0x13579bd, seed]));
  }
}

/** A game whose defence has begun, with every plant picked. */
export function dayGarden(settings: Partial<Settings> = {}, seed = 1) {
  const manager = new TestManager(seed);
  const game = new Game(manager);
  const events: GardenEvent[] = [];
  game.attach({ update: (event) => events.push(event) });
  game.newGame({ ...QUIET, ...settings });
  for (const { name } of game.menu) game.pick(name);
  game.begin();
  const wait = (duration: number) => {
    for (let tick = 0; tick < seconds(duration); tick++) game.tick();
  };
  const plant = (name: string, column: number) => manager.spawner.plant(name, { row: 2, column });
  const zombie = (name: string, x: number, row = 2) => manager.spawner.zombie(name, row, x);
  return { manager, game, events, wait, plant, zombie };
}
