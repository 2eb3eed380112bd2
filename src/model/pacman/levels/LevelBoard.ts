import type { Chance } from '../../core/Chance.js';
import type { BoardPart } from '../board/BoardPart.js';
import { BoardState } from '../board/BoardState.js';
import { ChaseBoard } from '../chase/ChaseBoard.js';
import type { ArcadeGhost } from '../ghosts/ArcadeGhost.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import type { HuntingState } from '../ghosts/GhostState.js';
import { type Speeds, speedsOf } from '../ghosts/Speeds.js';
import { type Direction, DIRECTIONS } from '../maze/Direction.js';
import type { GameType } from '../maze/GameType.js';
import { Feast } from './Feast.js';
import { Fright } from './Fright.js';
import { GhostHouse } from './GhostHouse.js';
import { NoDotTimer } from './NoDotTimer.js';
import { Pace } from './Pace.js';
import { Timetable } from './Timetable.js';

export const SPARE_LIVES = 2;

/**
 * @pattern TemplateMethod ConcreteClass
 * The board of step 3: levels, lives, and the clocks and counters that govern the ghosts.
 */
export class LevelBoard extends ChaseBoard<ArcadeGhost> implements BoardWithLevels {
  /** @composition */
  protected readonly timetable: Timetable = new Timetable(this);
  /** @composition */
  protected readonly feast: Feast = new Feast(this, this.score);
  /** @composition */
  protected readonly fright: Fright = new Fright(this, this.feast);
  /** @composition */
  protected readonly noDotTimer: NoDotTimer = new NoDotTimer(this);
  /** @composition */
  protected readonly house: GhostHouse = new GhostHouse(this, this.noDotTimer);
  /** @composition */
  protected readonly pace: Pace = new Pace(this);
  private level: number = 1;
  private speeds: Speeds = speedsOf(this.level);
  private lives: number = SPARE_LIVES;

  public constructor(
    gameType: GameType,
    private readonly chance: Chance,
  ) {
    super(gameType);
    this.dots.attach(this.noDotTimer);
    this.dots.attach(this.house);
    this.dots.attach(this.fright);
  }

  public getLevel(): number {
    return this.level;
  }

  public setLevel(level: number): void {
    this.level = level;
    this.speeds = speedsOf(level);
  }

  public getSpeeds(): Speeds {
    return this.speeds;
  }

  public getNumberOfLives(): number {
    return this.lives;
  }

  public setNumberOfLives(lives: number): void {
    this.lives = lives;
  }

  public getGhostHouse(): GhostHouse {
    return this.house;
  }

  public getHuntingState(): HuntingState {
    return this.timetable.getState();
  }

  public disableStateTime(): void {
    this.timetable.disable();
  }

  public getFrightFramesLeft(): number {
    return this.fright.getFramesLeft();
  }

  public getRandomDirection(): Direction {
    return this.chance.pick(DIRECTIONS);
  }

  public override initializeNewLevel(): void {
    this.setLevel(this.level + 1);
    this.house.usePersonalCounters();
    super.initializeNewLevel();
  }

  /** It is now that the spare life is spent, and not at the catch. */
  public override initializeNewLife(): void {
    this.lives--;
    this.house.useGlobalCounter();
    super.initializeNewLife();
  }

  protected override listParts(): BoardPart[] {
    const moves = [this.pacMan, ...this.getGhosts(), this.noDotTimer];
    const meetings = [this.dots, this.feast, this.capture];
    const clocks = [this.timetable, this.fright, this.house];
    return [...moves, ...meetings, ...clocks, this.pace];
  }

  protected override stateAfterFrame(): BoardState {
    const state = super.stateAfterFrame();
    return state === BoardState.LifeOver && this.lives === 0 ? BoardState.GameOver : state;
  }
}
