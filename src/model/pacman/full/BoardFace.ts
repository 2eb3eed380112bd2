import { PIXEL } from '../board/AbstractActor.js';
import { bonusOf } from '../bonus/BonusType.js';
import { elroyDotsOf } from '../bonus/ElroyRule.js';
import type { Counter } from '../ghosts/Counter.js';
import { blueFramesOf, flashingFramesOf } from '../levels/frightTimes.js';
import { phasesOf } from '../levels/Timetable.js';
import { ActorFace } from './faces/ActorFace.js';
import { GhostFace } from './faces/GhostFace.js';
import type { Level, ReadonlyBoard, ReadonlyCounter } from './faces/ReadonlyBoard.js';
import type { ReadonlyGhost } from './faces/ReadonlyGhost.js';
import type { ReadonlyPacMan } from './faces/ReadonlyPacMan.js';
import { byGhost, type FullBoard } from './FullBoard.js';
import type { Layout } from './maze/Layout.js';
import { MazeFace } from './maze/MazeFace.js';
import type { ReadonlyMaze } from './maze/ReadonlyMaze.js';

/** The program's board, under the names that strategies and the full game's views know. It holds no rule. */
export class BoardFace implements ReadonlyBoard {
  public readonly pacMan: ReadonlyPacMan = new ActorFace(this.board.getPacMan());
  public readonly ghosts: readonly ReadonlyGhost[] = this.board
    .getGhosts()
    .map((ghost) => new GhostFace(ghost, this.board));
  public maze: ReadonlyMaze = new MazeFace(this.board.getMaze());
  public level: Level = this.readLevel();

  public constructor(private readonly board: FullBoard) {}

  public get layout(): Layout {
    return this.board.layout;
  }

  public get frames(): number {
    return this.board.getFrames();
  }

  public get isFrightOn(): boolean {
    return this.board.getFrightFramesLeft() > 0;
  }

  public get scoreboard(): ReadonlyBoard['scoreboard'] {
    return { score: this.board.getScore(), spareLives: this.board.getNumberOfLives() };
  }

  public get bonus(): ReadonlyBoard['bonus'] {
    return { type: this.level.bonus, isActive: this.board.getCurrentBonus() !== null };
  }

  public get timetable(): ReadonlyBoard['timetable'] {
    return { state: this.board.getHuntingState(), framesLeft: this.board.getTimetable().getFramesLeft() };
  }

  public get fright(): ReadonlyBoard['fright'] {
    return { framesLeft: this.board.getFrightFramesLeft() };
  }

  public get house(): ReadonlyBoard['house'] {
    const house = this.board.getGhostHouse();
    return {
      dotCounters: byGhost((type) => readCounter(house.getDotCounter(type))),
      globalCounter: house.getGlobalCounter()?.getValue() ?? null,
      noDotTimer: readCounter(this.board.getNoDotTimer()),
    };
  }

  /** A new level has a new maze, and new figures. */
  public followLevel(): void {
    this.maze = new MazeFace(this.board.getMaze());
    this.level = this.readLevel();
  }

  private readLevel(): Level {
    const number = this.board.getLevel();
    const speeds = this.board.getSpeeds();
    const hundredths = Object.entries(speeds).map(
      ([name, speed]) => [name, Math.round(speed * PIXEL)] as const,
    );
    return {
      number,
      speeds: { ...speeds, ...Object.fromEntries(hundredths) },
      bonus: bonusOf(number),
      elroyDots: elroyDotsOf(number),
      blueFrames: blueFramesOf(number),
      flashingFrames: flashingFramesOf(number),
      phases: phasesOf(number),
      noDotLimit: this.board.getNoDotTimer().getLimit(),
    };
  }
}

function readCounter(counter: Counter): ReadonlyCounter {
  return { value: counter.getValue(), limit: counter.getLimit() };
}
