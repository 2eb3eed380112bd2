import { PlainMachinery } from '../../../../src/model/core/PlainMachinery.js';
import { seconds } from '../../../../src/model/pvz/figures.js';
import { FIVE_WORLDS } from '../../../../src/model/pvz/full/fiveWorlds.js';
import { GardenFactory } from '../../../../src/model/pvz/full/GardenFactory.js';
import type { PlantName, ZombieName } from '../../../../src/model/pvz/full/names.js';
import { PositionFactory } from '../../../../src/model/pvz/full/PositionFactory.js';
import type { PvzEvent } from '../../../../src/model/pvz/full/PvzEvent.js';
import type { PvzGame } from '../../../../src/model/pvz/full/PvzGame.js';
import { PvzGameFactory } from '../../../../src/model/pvz/full/PvzGameFactory.js';
import { type PvzSettings, USUAL_SETTINGS } from '../../../../src/model/pvz/full/PvzSettings.js';
import type { PlantDraft, Scenario, ZombieDraft } from '../../../../src/model/pvz/full/Scenario.js';
import type { Snapshot } from '../../../../src/model/pvz/full/Snapshot.js';

export const games = new PvzGameFactory(
  new GardenFactory(FIVE_WORLDS),
  new PositionFactory(FIVE_WORLDS),
  new PlainMachinery(),
);

/** A game with what it has told so far. */
export class Garden {
  readonly events: (PvzEvent & { at: number })[] = [];

  constructor(readonly game: PvzGame) {
    game.watch(0, { update: (event) => this.events.push({ ...event, at: this.view.now / 100 }) });
  }

  get view() {
    return this.game.viewFor(0);
  }

  get zombies() {
    return this.view.zombies;
  }

  /** The first zombie, which must be there. */
  get zombie() {
    const [zombie] = this.zombies;
    if (zombie === undefined) throw new Error('No zombie is left');
    return zombie;
  }

  get plantNames() {
    return this.view.plants.map(({ type }) => type.name);
  }

  /** The damage that each living zombie's body has taken. */
  get wounds() {
    return this.zombies.map(({ type, body }) => type.health - body.health);
  }

  run(duration: number) {
    for (let tick = 0; tick < seconds(duration); tick++) this.game.tick();
    return this;
  }

  /** Runs until this has been told so many times in all. */
  until(kind: PvzEvent['kind'], times = 1) {
    for (let tick = 0, read = 0, count = 0; ; tick++) {
      while (read < this.events.length) if (this.events[read++]?.kind === kind) count++;
      if (count >= times) return this;
      if (tick > seconds(1000)) throw new Error(`"${kind}" never happens`);
      this.game.tick();
    }
  }

  told<Kind extends PvzEvent['kind']>(kind: Kind) {
    return this.events.filter(
      (event): event is Extract<PvzEvent, { kind: Kind }> & { at: number } => event.kind === kind,
    );
  }

  sow(name: PlantName, row: number, column: number) {
    return this.game.play({ kind: 'plant', plant: name, row, column });
  }

  edit(change: (snapshot: Snapshot) => Partial<Snapshot>) {
    const snapshot = this.game.snapshot();
    this.game.restore({ ...snapshot, ...change(snapshot) });
    return this;
  }
}

export function newGame(settings: Partial<PvzSettings> = {}, seed = 1, scenario?: Scenario) {
  const setup = { seed, seats: 1, rules: [], settings: { ...USUAL_SETTINGS, ...settings } };
  return new Garden(games.create({ ...setup, ...(scenario && { scenario }) }));
}

/** A quiet garden, by day unless told otherwise: no wave, no sky sun, no grave, and plenty of sun. */
export function scene(position: Partial<Scenario>, settings: Partial<PvzSettings> = {}, seed = 1) {
  const scenario: Scenario = { terrain: 'day', packets: ['peashooter'], sun: 1000, graves: [], ...position };
  return newGame({ firstWaveDelay: 600, skySunRate: 0, ...settings }, seed, scenario);
}

export function plant(name: PlantName, column: number, row = 2, more: Partial<PlantDraft> = {}): PlantDraft {
  return { name, row, column, ...more };
}

/** It walks a tile in 5 seconds, when it walks at its own pace. */
export function zombie(name: ZombieName, x: number, row = 2, more: Partial<ZombieDraft> = {}): ZombieDraft {
  return { name, row, x, pace: 5, ...more };
}

/** A walker so slow that it serves as a target. */
export function dummy(name: ZombieName, x: number, row = 2) {
  return zombie(name, x, row, { pace: 10_000 });
}
