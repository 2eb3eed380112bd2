import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { PIXEL } from '../../model/pacman/actors/Actor.js';
import type { ActorSnapshot } from '../../model/pacman/actors/ReadonlyActor.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import { BONUS_FRAMES } from '../../model/pacman/Bonus.js';
import { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
import type { GhostSnapshot } from '../../model/pacman/ghosts/GhostSnapshot.js';
import { GhostState } from '../../model/pacman/ghosts/GhostState.js';
import { GHOST_TYPES } from '../../model/pacman/ghosts/GhostType.js';
import { Direction, DIRECTIONS } from '../../model/pacman/maze/Direction.js';
import type { Scenario } from '../../model/pacman/Scenario.js';
import type { FrightSnapshot, HouseSnapshot, PacManSnapshot, Snapshot } from '../../model/pacman/Snapshot.js';
import { MAX_COUNT } from '../core/FileFormats.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { MazeFormat } from './MazeFormat.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

const MAX_GHOSTS = GHOST_TYPES.length;

/** A scenario's counts will grow, and must still fit in a save. */
const MAX_FIRST_COUNT = MAX_COUNT / 10;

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
    return is.object({
      ...this.boardEntries(MAX_COUNT),
      pacMan: is.object(this.pacManEntries(MAX_COUNT)),
      ghosts: is.list(is.object(this.ghostEntries(MAX_COUNT)), 0, MAX_GHOSTS),
      house: is.object(this.houseEntries(MAX_COUNT)),
      fright: is.object(this.frightEntries(MAX_COUNT)),
    });
  }

  public partialSchema(): Schema<Scenario> {
    const { is } = this;
    const ghost = is.object({
      ...v.partial(is.object(this.ghostEntries(MAX_FIRST_COUNT))).entries,
      type: is.name(GHOST_TYPES),
    });
    return v.partial(
      is.object({
        ...this.boardEntries(MAX_FIRST_COUNT),
        pacMan: v.partial(is.object(this.pacManEntries(MAX_FIRST_COUNT))),
        ghosts: is.list(ghost, 0, MAX_GHOSTS),
        house: v.partial(is.object(this.houseEntries(MAX_FIRST_COUNT))),
        fright: v.partial(is.object(this.frightEntries(MAX_FIRST_COUNT))),
      }),
    );
  }

  private boardEntries(max: number): Entries<Omit<Snapshot, 'pacMan' | 'ghosts' | 'house' | 'fright'>> {
    const { is } = this;
    const count = is.integer(0, max);
    return {
      phase: is.name(Object.values(BoardState)),
      ticks: count,
      maze: this.mazes.rows(),
      tiles: this.mazes.tiles(),
      level: is.integer(1, max),
      levelsCleared: count,
      frames: count,
      score: count,
      spareLives: count,
      hasWonExtraLife: is.flag(),
      timetable: count,
      bonus: is.integer(0, BONUS_FRAMES),
      random: is.randomState(),
    };
  }

  private actorEntries(): Entries<ActorSnapshot> {
    const { notAPixel } = this.messages;
    const direction = this.is.name(DIRECTIONS);
    const pixel = this.is.checked(v.number(notAPixel), (value) =>
      value >= 0 && Math.round(value * PIXEL) / PIXEL === value ? null : notAPixel,
    );
    return { x: pixel, y: pixel, direction, intention: v.nullable(direction) };
  }

  private pacManEntries(max: number): Entries<PacManSnapshot> {
    const { is } = this;
    const drift = v.nullable(is.name(DIRECTIONS));
    return {
      ...this.actorEntries(),
      isBlocked: is.flag(),
      hasEnteredTile: is.flag(),
      stopTime: is.integer(0, max),
      drift,
    };
  }

  private ghostEntries(max: number): Entries<GhostSnapshot> {
    const { is } = this;
    return {
      type: is.name(GHOST_TYPES),
      ...this.actorEntries(),
      state: is.name(Object.values(GhostState)),
      penState: is.name(Object.values(GhostPenState)),
      exitDirection: is.name([Direction.Left, Direction.Right]),
      framesDead: is.integer(0, max),
    };
  }

  private houseEntries(max: number): Entries<HouseSnapshot> {
    const { is } = this;
    const count = is.integer(0, max);
    const dotCounters = is.object({ blinky: count, pinky: count, inky: count, clyde: count });
    return { dotCounters, globalCounter: v.nullable(count), noDotTimer: count, isElroySuspended: is.flag() };
  }

  private frightEntries(max: number): Entries<FrightSnapshot> {
    return { framesLeft: this.is.integer(0, max), ghostsEaten: this.is.integer(0, MAX_GHOSTS) };
  }
}
