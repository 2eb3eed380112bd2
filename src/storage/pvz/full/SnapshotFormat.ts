import { inject, injectable } from 'inversify';
import { NEVER, seconds } from '../../../model/pvz/figures.js';
import { PLANT_ACTIVITIES, ZOMBIE_ACTIVITIES } from '../../../model/pvz/full/activities.js';
import { MAX_ROWS } from '../../../model/pvz/full/figures.js';
import { ARMOUR_NAMES, TOOL_NAMES } from '../../../model/pvz/full/items.js';
import { PICKUP_NAMES, SHOT_NAMES } from '../../../model/pvz/full/names.js';
import { Phase } from '../../../model/pvz/full/Phase.js';
import type {
  LawnSnapshot,
  PlantSnapshot,
  SceneSnapshot,
  Snapshot,
  ZombieSnapshot,
} from '../../../model/pvz/full/Snapshot.js';
import { type Entries, type Schema, Schemas } from '../../core/Schemas.js';
import { GardenSchemas } from './GardenSchemas.js';
import { PositionChecker } from './PositionChecker.js';
import * as v from 'valibot';

/** No activity of a zombie lasts so long. */
const LONGEST_ACTIVITY = seconds(60);

/** A snapshot in a save. */
@injectable()
export class SnapshotFormat {
  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(GardenSchemas) private readonly garden: GardenSchemas,
    @inject(PositionChecker) private readonly checker: PositionChecker,
  ) {}

  public schema(): Schema<Snapshot> {
    const { is, garden } = this;
    const { count } = garden;
    const snapshot = is.object({
      phase: is.name(Object.values(Phase)),
      ticks: count,
      settings: is.object(garden.settings),
      now: count,
      kills: count,
      random: is.randomState(),
      sun: garden.sun,
      coins: count,
      packets: garden.packets(is.object({ plant: garden.plant, readyAt: count })),
      skySuns: count,
      skySunAt: count,
      fogBackAt: count,
      roster: garden.roster,
      wave: garden.wave,
      waveAt: count,
      nextWaveAt: count,
      callHealth: is.integer(-1, NEVER),
      ambushAt: v.nullable(count),
      ...this.lawn(),
      ...this.scene(),
    });
    return is.checked<Snapshot>(snapshot, (position) => this.checker.faultOfSnapshot(position));
  }

  private lawn(): Entries<LawnSnapshot> {
    const { is, garden } = this;
    const { tile, count } = garden;
    return {
      terrain: garden.terrain,
      graves: garden.many(is.object(tile)),
      ladders: garden.many(is.object(tile)),
      craters: garden.many(is.object({ ...tile, filledAt: count })),
      ice: garden.many(is.object({ row: tile.row, fromX: garden.x, meltsAt: count })),
    };
  }

  private scene(): Entries<SceneSnapshot> {
    const { is, garden, checker } = this;
    const { count } = garden;
    const anywhere = garden.decimal(-1000, 1000);
    const step = garden.decimal(-20, 20);
    const flying = { id: count, x: anywhere, y: anywhere, since: count };
    const shot = {
      ...flying,
      name: is.name(SHOT_NAMES),
      dx: step,
      dy: step,
      endsAt: count,
      target: v.nullable(count),
    };
    return {
      nextId: count,
      plants: garden.many(is.checked(is.object(this.plant()), (plant) => checker.faultOfPlant(plant))),
      zombies: garden.many(is.checked(is.object(this.zombie()), (zombie) => checker.faultOfZombie(zombie))),
      shots: garden.many(is.object(shot)),
      pickups: garden.many(
        is.object({ ...flying, name: is.name(PICKUP_NAMES), value: garden.sun, landsAt: count }),
      ),
      mowers: garden.many(is.object({ id: count, row: garden.tile.row, x: garden.x, isRunning: is.flag() })),
    };
  }

  private plant(): Entries<PlantSnapshot> {
    const { is, garden } = this;
    const { count } = garden;
    return {
      id: count,
      name: garden.plant,
      ...garden.tile,
      health: count,
      activity: is.name(PLANT_ACTIVITIES),
      since: count,
      dueAt: count,
      startedAt: count,
      target: v.nullable(count),
      aimX: garden.x,
    };
  }

  private zombie(): Entries<ZombieSnapshot> {
    const { is, garden } = this;
    const { count } = garden;
    const ticks = garden.decimal(0, LONGEST_ACTIVITY);
    return {
      id: count,
      name: garden.zombie,
      wave: count,
      row: garden.tile.row,
      x: garden.x,
      y: garden.decimal(0, MAX_ROWS),
      pace: garden.pace,
      facesHouse: is.flag(),
      isHypnotised: is.flag(),
      health: count,
      armour: v.nullable(is.name(ARMOUR_NAMES)),
      armourHealth: count,
      tool: v.nullable(is.name(TOOL_NAMES)),
      activity: is.name(ZOMBIE_ACTIVITIES),
      since: count,
      duration: ticks,
      remaining: ticks,
      drift: garden.decimal(-1, 1),
      chilledUntil: count,
      frozenUntil: count,
      butteredUntil: count,
      countdown: count,
      escort: is.list(is.integer(-1, NEVER), 0, 4),
    };
  }
}
