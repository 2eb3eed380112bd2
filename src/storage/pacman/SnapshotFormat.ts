import { inject, injectable } from 'inversify';
import { PIXEL } from '../../model/pacman/board/AbstractActor.js';
import { BoardState } from '../../model/pacman/board/BoardState.js';
import { BONUS_FRAMES } from '../../model/pacman/bonus/Fruit.js';
import { GHOST_TYPES } from '../../model/pacman/chase/GhostType.js';
import type { Scenario } from '../../model/pacman/full/Scenario.js';
import type { Snapshot } from '../../model/pacman/full/Snapshot.js';
import { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../model/pacman/ghosts/GhostState.js';
import { Direction, DIRECTIONS } from '../../model/pacman/maze/Direction.js';
import { MAX_COUNT } from '../core/FileFormats.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { MazeFormat } from './MazeFormat.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';
import * as v from 'valibot';

const MAX_GHOSTS = GHOST_TYPES.length;

/** A scenario's counts will grow, and must still fit in a save. */
const MAX_FIRST_COUNT = MAX_COUNT / 10;

/** A validator for each key of a snapshot's parts. */
type Parts = Readonly<{
  board: Entries<Omit<Snapshot, 'pacMan' | 'ghosts' | 'house' | 'fright'>>;
  pacMan: Entries<Snapshot['pacMan']>;
  ghost: Entries<Snapshot['ghosts'][number]>;
  house: Entries<Snapshot['house']>;
  fright: Entries<Snapshot['fright']>;
}>;

/** A snapshot in a file: whole in a save, and with every key optional in a scenario. */
@injectable()
export class SnapshotFormat {
  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(MazeFormat) private readonly mazes: MazeFormat,
    @inject(POSITION_MESSAGES) private readonly messages: PositionMessages,
  ) {}

  public schema(): Schema<Snapshot> {
    const { is } = this;
    const { board, pacMan, ghost, house, fright } = this.parts(MAX_COUNT);
    return is.object({
      ...board,
      pacMan: is.object(pacMan),
      ghosts: is.list(is.object(ghost), 0, MAX_GHOSTS),
      house: is.object(house),
      fright: is.object(fright),
    });
  }

  public partialSchema(): Schema<Scenario> {
    const { is } = this;
    const { board, pacMan, ghost, house, fright } = this.parts(MAX_FIRST_COUNT);
    const ghostDraft = is.object({ ...v.partial(is.object(ghost)).entries, type: ghost.type });
    return v.partial(
      is.object({
        ...board,
        pacMan: v.partial(is.object(pacMan)),
        ghosts: is.list(ghostDraft, 0, MAX_GHOSTS),
        house: v.partial(is.object(house)),
        fright: v.partial(is.object(fright)),
      }),
    );
  }

  private parts(max: number): Parts {
    const { is, messages } = this;
    const count = is.integer(0, max);
    const flag = is.flag();
    const direction = is.name(DIRECTIONS);
    const pixel = is.checked(v.number(messages.notAPixel), (value) =>
      value >= 0 && Math.round(value * PIXEL) / PIXEL === value ? null : messages.notAPixel,
    );
    const actor = { x: pixel, y: pixel, direction, intention: v.nullable(direction) };
    const dotCounters = is.object({ blinky: count, pinky: count, inky: count, clyde: count });
    return {
      board: {
        phase: is.name(Object.values(BoardState)),
        ticks: count,
        maze: this.mazes.rows(),
        tiles: this.mazes.tiles(),
        level: is.integer(1, max),
        levelsCleared: count,
        frames: count,
        score: count,
        spareLives: count,
        hasWonExtraLife: flag,
        timetable: count,
        bonus: is.integer(0, BONUS_FRAMES),
        random: is.randomState(),
      },
      pacMan: {
        ...actor,
        isBlocked: flag,
        hasEnteredTile: flag,
        stopTime: count,
        drift: v.nullable(direction),
      },
      ghost: {
        type: is.name(GHOST_TYPES),
        ...actor,
        state: is.name(Object.values(GhostState)),
        penState: is.name(Object.values(GhostPenState)),
        exitDirection: is.name([Direction.Left, Direction.Right]),
        framesDead: count,
      },
      house: { dotCounters, globalCounter: v.nullable(count), noDotTimer: count, isElroySuspended: flag },
      fright: { framesLeft: count, ghostsEaten: is.integer(0, MAX_GHOSTS) },
    };
  }
}
