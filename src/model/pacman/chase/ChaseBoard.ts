import type { BoardPart } from '../board/BoardPart.js';
import { BoardState } from '../board/BoardState.js';
import { MazeBoard } from '../board/MazeBoard.js';
import type { GameType } from '../maze/GameType.js';
import type { BoardWithGhosts } from './BoardWithGhosts.js';
import { Capture } from './Capture.js';
import { Dots } from './Dots.js';
import type { Ghost } from './Ghost.js';
import type { GhostType } from './GhostType.js';
import { HousePlan } from './HousePlan.js';
import { Score } from './Score.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The board of step 2: the last dot wins the level, and a ghost costs a life. `G` is the class of its ghosts.
 */
export class ChaseBoard<G extends Ghost> extends MazeBoard implements BoardWithGhosts {
  /** @composition */
  protected readonly score: Score = new Score();
  /** @composition */
  protected readonly dots: Dots = new Dots(this);
  /** @composition */
  protected readonly capture: Capture = new Capture(this);
  private readonly housePlan: HousePlan | null = HousePlan.of(this.maze);
  private readonly ghosts: G[] = [];

  public constructor(gameType: GameType) {
    super(gameType);
    this.dots.attach(this.score);
  }

  public getScore(): number {
    return this.score.getPoints();
  }

  public getHousePlan(): HousePlan | null {
    return this.housePlan;
  }

  public getGhosts(): readonly G[] {
    return this.ghosts;
  }

  public getGhost(type: GhostType): G | undefined {
    return this.ghosts.find((ghost) => ghost.getGhostType() === type);
  }

  /** Ghosts move in the order in which they were added. A maze with no house gets none. */
  public addGhost(createGhost: (house: HousePlan) => G): void {
    if (this.housePlan !== null) this.ghosts.push(createGhost(this.housePlan));
  }

  protected override listParts(): BoardPart[] {
    return [this.pacMan, ...this.ghosts, this.dots, this.capture];
  }

  /** The last dot wins over a catch in the same frame. */
  protected override stateAfterFrame(): BoardState {
    if (this.maze.getNumberOfDots() === 0) return BoardState.LevelOver;
    return this.capture.getCatcher() === undefined ? BoardState.Started : BoardState.LifeOver;
  }
}
