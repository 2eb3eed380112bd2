import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { GHOST_TYPES } from '../../model/pacman/chase/GhostType.js';
import { DIRECTIONS } from '../../model/pacman/maze/Direction.js';
import type { Move } from '../../model/pacman/full/Move.js';
import type { PacManSettings } from '../../model/pacman/full/PacManSettings.js';
import type { PacManTypes } from '../../model/pacman/full/PacManTypes.js';
import type { Scenario } from '../../model/pacman/full/Scenario.js';
import type { Snapshot } from '../../model/pacman/full/Snapshot.js';
import { MAX_COUNT } from '../core/FileFormats.js';
import type { GameFormat } from '../core/GameFormat.js';
import { Schemas, type Entries, type Schema } from '../core/Schemas.js';
import { MazeFormat } from './MazeFormat.js';
import { PositionChecker } from './PositionChecker.js';
import { SnapshotFormat } from './SnapshotFormat.js';

const MAX_START_LEVEL = 255;
const MAX_START_LIVES = 99;

/** Pac-Man in files. */
@injectable()
export class PacManFormat implements GameFormat<PacManTypes> {
  public readonly settings: Entries<PacManSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;

  public constructor(
    @inject(Schemas) is: Schemas,
    @inject(MazeFormat) mazes: MazeFormat,
    @inject(SnapshotFormat) snapshots: SnapshotFormat,
    @inject(PositionChecker) checker: PositionChecker,
  ) {
    const names = is.list(is.name([...GHOST_TYPES, 'none']), 0, GHOST_TYPES.length);
    this.settings = {
      maze: mazes.setting(),
      startLevel: is.integer(1, MAX_START_LEVEL),
      spareLives: is.integer(0, MAX_START_LIVES),
      extraLifeScore: is.integer(1, MAX_COUNT),
      ghosts: v.pipe(
        names,
        v.transform((given) => GHOST_TYPES.filter((type) => given.includes(type))),
      ),
      freezeTimetable: is.flag(),
      frameLimit: is.integer(0, MAX_COUNT),
    };
    this.move = is.family([
      is.object({ kind: v.literal('steer'), direction: is.name(DIRECTIONS) }),
      is.object({ kind: v.literal('start') }),
      is.object({ kind: v.literal('next-level') }),
      is.object({ kind: v.literal('new-life') }),
    ]);
    this.snapshot = is.checked(snapshots.schema(), (position) => checker.faultOfSnapshot(position));
    this.scenario = is.checked(snapshots.partialSchema(), (position) => checker.faultOfScenario(position));
  }

  public seatCount(): number {
    return 1;
  }
}
