import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { Move } from '../../../model/pvz/full/Move.js';
import type { PvzSettings } from '../../../model/pvz/full/PvzSettings.js';
import type { PvzTypes } from '../../../model/pvz/full/PvzTypes.js';
import type { PlantDraft, Scenario, ZombieDraft } from '../../../model/pvz/full/Scenario.js';
import type { Snapshot } from '../../../model/pvz/full/Snapshot.js';
import type { GameFormat } from '../../core/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../../core/Schemas.js';
import { GardenSchemas } from './GardenSchemas.js';
import { PositionChecker } from './PositionChecker.js';
import { SnapshotFormat } from './SnapshotFormat.js';

/** Far fewer than a save can hold, because more will come. */
const MAX_FIRST_ZOMBIES = 1000;

/** Plants vs Zombies in files. */
@injectable()
export class PvzFormat implements GameFormat<PvzTypes> {
  public readonly settings: Entries<PvzSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(GardenSchemas) private readonly garden: GardenSchemas,
    @inject(SnapshotFormat) snapshots: SnapshotFormat,
    @inject(PositionChecker) private readonly checker: PositionChecker,
  ) {
    this.settings = garden.settings;
    this.move = this.moveSchema();
    this.snapshot = snapshots.schema();
    this.scenario = is.checked(this.scenarioSchema(), (position) => checker.faultOfScenario(position));
  }

  public seatCount(): number {
    return 1;
  }

  private moveSchema(): Schema<Move> {
    const { is } = this;
    const { terrain, plant, tile, count } = this.garden;
    return is.family([
      is.object({ kind: v.literal('wait') }),
      is.object({ kind: v.literal('collect'), id: count }),
      is.object({ kind: v.literal('plant'), plant, ...tile }),
      is.object({ kind: v.literal('shovel'), ...tile }),
      is.object({ kind: v.literal('choose-terrain'), terrain }),
      is.object({ kind: v.literal('pick'), plant }),
      is.object({ kind: v.literal('put-back'), plant }),
      is.object({ kind: v.literal('go-back') }),
      is.object({ kind: v.literal('begin') }),
    ]);
  }

  private scenarioSchema(): Schema<Scenario> {
    const { is, garden, checker } = this;
    const { tile, count } = garden;
    const optional = v.exactOptional;
    const plant = is.object({
      name: garden.plant,
      ...tile,
      health: optional(count),
      isReady: optional(is.flag()),
    });
    const zombie = is.object({
      name: garden.zombie,
      row: tile.row,
      x: optional(garden.x),
      pace: optional(garden.pace),
      health: optional(count),
      armourHealth: optional(count),
    });
    const possiblePlant = is.checked<PlantDraft>(plant, (draft) => checker.faultOfPlant(draft));
    const possibleZombie = is.checked<ZombieDraft>(zombie, (draft) => checker.faultOfZombie(draft));
    return is.object({
      terrain: garden.terrain,
      packets: optional(garden.packets(garden.plant)),
      roster: optional(garden.roster),
      sun: optional(garden.sun),
      wave: optional(garden.wave),
      mowers: optional(garden.many(tile.row)),
      graves: optional(garden.many(is.object(tile))),
      plants: optional(garden.many(possiblePlant)),
      zombies: optional(is.list(possibleZombie, 0, MAX_FIRST_ZOMBIES)),
    });
  }
}
