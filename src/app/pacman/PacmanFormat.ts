import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { Random } from '../../model/core/Random.js';
import { PIXEL } from '../../model/pacman/actors/Actor.js';
import type { PacManSnapshot } from '../../model/pacman/actors/PacMan.js';
import type { ActorSnapshot } from '../../model/pacman/actors/ReadonlyActor.js';
import { BoardFactory } from '../../model/pacman/BoardFactory.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import { BONUS_FRAMES } from '../../model/pacman/Bonus.js';
import type { FrightSnapshot } from '../../model/pacman/clocks/Fright.js';
import { faultOfCast, faultOfPosition, type PositionFault } from '../../model/pacman/faultOfPosition.js';
import { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
import type { GhostSnapshot } from '../../model/pacman/ghosts/GhostSnapshot.js';
import { GhostState } from '../../model/pacman/ghosts/GhostState.js';
import { GHOST_TYPES } from '../../model/pacman/ghosts/GhostType.js';
import type { HouseSnapshot } from '../../model/pacman/house/GhostHouse.js';
import { Direction, DIRECTIONS } from '../../model/pacman/maze/Direction.js';
import type { Move } from '../../model/pacman/Move.js';
import { type PacmanSettings, USUAL_SETTINGS } from '../../model/pacman/PacmanSettings.js';
import type { PacmanTypes } from '../../model/pacman/PacmanTypes.js';
import type { Scenario, Snapshot } from '../../model/pacman/Snapshot.js';
import { LANGUAGE, type Language } from '../../view/core/Language.js';
import { tell } from '../../view/core/text/tell.js';
import { FAULT_MESSAGES, type FaultMessages } from '../../view/pacman/files/FaultMessages.js';
import { MAX_COUNT } from '../core/files/FileFormats.js';
import type { GameFormat } from '../core/files/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../core/files/Schemas.js';
import { MazeFormat } from './MazeFormat.js';

const MAX_START_LEVEL = 255;
const MAX_START_LIVES = 99;
const MAX_GHOSTS = GHOST_TYPES.length;

/** Pac-Man in files. A scenario has the keys of a snapshot, all optional. */
@injectable()
export class PacmanFormat implements GameFormat<PacmanTypes> {
  public readonly settings: Entries<PacmanSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;
  private readonly messages: FaultMessages;
  private readonly count: Schema<number>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(MazeFormat) private readonly mazes: MazeFormat,
    @inject(BoardFactory) boards: BoardFactory,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = FAULT_MESSAGES[language];
    this.count = is.integer(0, MAX_COUNT);
    this.settings = this.settingsEntries();
    this.move = is.family([
      is.object({ kind: v.literal('steer'), direction: is.name(DIRECTIONS) }),
      is.object({ kind: v.literal('start') }),
      is.object({ kind: v.literal('next-level') }),
      is.object({ kind: v.literal('new-life') }),
    ]);
    this.snapshot = is.checked(this.snapshotSchema(), (position) =>
      this.describe(faultOfCast(position.ghosts) ?? faultOfPosition(position)),
    );
    this.scenario = is.checked(this.scenarioSchema(), (draft) =>
      this.describe(
        faultOfCast(draft.ghosts ?? []) ??
          faultOfPosition(boards.opening(USUAL_SETTINGS, Random.fromSeed(0), draft)),
      ),
    );
  }

  public seatCount(): number {
    return 1;
  }

  private describe(fault: PositionFault | null): string | null {
    return fault && tell(this.messages.position, fault, undefined);
  }

  private settingsEntries(): Entries<PacmanSettings> {
    const { is } = this;
    const names = is.list(is.name([...GHOST_TYPES, 'none']), 0, MAX_GHOSTS);
    return {
      maze: this.mazes.setting(),
      startLevel: is.integer(1, MAX_START_LEVEL),
      lives: is.integer(0, MAX_START_LIVES),
      extraLifeScore: is.integer(1, MAX_COUNT),
      ghosts: v.pipe(
        names,
        v.transform((given) => GHOST_TYPES.filter((type) => given.includes(type))),
      ),
      noTimetable: is.flag(),
      maxFrames: is.integer(1, MAX_COUNT),
    };
  }

  private snapshotSchema(): Schema<Snapshot> {
    const { is } = this;
    return is.object({
      ...this.boardEntries(),
      pacMan: is.object(this.pacManEntries()),
      ghosts: is.list(is.object(this.ghostEntries()), 0, MAX_GHOSTS),
      house: is.object(this.houseEntries()),
      fright: is.object(this.frightEntries()),
    });
  }

  private scenarioSchema(): Schema<Scenario> {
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
      state: is.name(Object.values(BoardState)),
      ticks: count,
      maze: this.mazes.rows(),
      tiles: this.mazes.tiles(),
      level: is.integer(1, MAX_COUNT),
      levelsCleared: count,
      frames: count,
      score: count,
      lives: count,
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
