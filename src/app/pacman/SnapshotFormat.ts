import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { PIXEL } from '../../model/pacman/actors/Actor.js';
import type { PacManSnapshot } from '../../model/pacman/actors/PacMan.js';
import type { ActorSnapshot } from '../../model/pacman/actors/ReadonlyActor.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import { BONUS_FRAMES } from '../../model/pacman/Bonus.js';
import type { FrightSnapshot } from '../../model/pacman/clocks/Fright.js';
import { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
import type { GhostSnapshot } from '../../model/pacman/ghosts/GhostSnapshot.js';
import { GhostState } from '../../model/pacman/ghosts/GhostState.js';
import { GHOST_TYPES } from '../../model/pacman/ghosts/GhostType.js';
import type { HouseSnapshot } from '../../model/pacman/house/GhostHouse.js';
import { DIRECTIONS, Direction } from '../../model/pacman/maze/Direction.js';
import type { Scenario } from '../../model/pacman/Scenario.js';
import type { Snapshot } from '../../model/pacman/Snapshot.js';
import { LANGUAGE, type Language } from '../../view/core/Language.js';
import { POSITION_MESSAGES } from '../../view/pacman/files/PositionMessages.js';
import { MAX_COUNT } from '../core/files/FileFormats.js';
import { Schemas, type Entries, type Schema } from '../core/files/Schemas.js';
import { MazeFormat } from './MazeFormat.js';

const MAX_GHOSTS = GHOST_TYPES.length;

/** A snapshot in a file: whole in a save, and with every key optional in a scenario. */
@injectable()
export class SnapshotFormat {
  private readonly count: Schema<number>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(MazeFormat) private readonly mazes: MazeFormat,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.count = is.integer(0, MAX_COUNT);
  }

  public schema(): Schema<Snapshot> {
    const { is } = this;
    return is.object({
      ...this.boardEntries(),
      pacMan: is.object(this.pacManEntries()),
      ghosts: is.list(is.object(this.ghostEntries()), 0, MAX_GHOSTS),
      house: is.object(this.houseEntries()),
      fright: is.object(this.frightEntries()),
    });
  }

  public partialSchema(): Schema<Scenario> {
    const { is } = this;
    const ghost = is.object({
      ...v.partial(is.object(this.ghostEntries())).entries,
      type: is.name(GHOST_TYPES),
    });
    return v.partial(
      is.object({
        ...this.boardEntries(),
        pacMan: v.partial(is.object(this.pacManEntries())),
        ghosts: is.list(ghost, 0, MAX_GHOSTS),
        house: v.partial(is.object(this.houseEntries())),
        fright: v.partial(is.object(this.frightEntries())),
      }),
    );
  }

  private boardEntries(): Entries<Omit<Snapshot, 'pacMan' | 'ghosts' | 'house' | 'fright'>> {
    const { is, count } = this;
    return {
      phase: is.name(Object.values(BoardState)),
      ticks: count,
      maze: this.mazes.rows(),
      tiles: this.mazes.tiles(),
      level: is.integer(1, MAX_COUNT),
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
    const { notAPixel } = POSITION_MESSAGES[this.language];
    const direction = this.is.name(DIRECTIONS);
    const pixel = this.is.checked(v.number(notAPixel), (value) =>
      value >= 0 && Math.round(value * PIXEL) / PIXEL === value ? null : notAPixel,
    );
    return { x: pixel, y: pixel, direction, intention: v.nullable(direction) };
  }

  private pacManEntries(): Entries<PacManSnapshot> {
    const { is } = this;
    const drift = v.nullable(is.name(DIRECTIONS));
    return {
      ...this.actorEntries(),
      isBlocked: is.flag(),
      hasEnteredTile: is.flag(),
      stopTime: this.count,
      drift,
    };
  }

  private ghostEntries(): Entries<GhostSnapshot> {
    const { is } = this;
    return {
      type: is.name(GHOST_TYPES),
      ...this.actorEntries(),
      state: is.name(Object.values(GhostState)),
      penState: is.name(Object.values(GhostPenState)),
      exitDirection: is.name([Direction.Left, Direction.Right]),
      framesDead: this.count,
    };
  }

  private houseEntries(): Entries<HouseSnapshot> {
    const { is, count } = this;
    const dotCounters = is.object({ blinky: count, pinky: count, inky: count, clyde: count });
    return { dotCounters, globalCounter: v.nullable(count), noDotTimer: count, isElroySuspended: is.flag() };
  }

  private frightEntries(): Entries<FrightSnapshot> {
    return { framesLeft: this.count, ghostsEaten: this.is.integer(0, MAX_GHOSTS) };
  }
}
