import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import type { Feast } from './Feast.js';
import { blueFramesOf, flashingFramesOf } from './frightTimes.js';

/**
 * @pattern Observer ConcreteObserver
 * What an energizer sets off: the ghosts turn round, are blue, then flash.
 */
export class Fright implements BoardPart, Observer<BoardEvent> {
  private framesLeft: number = 0;

  public constructor(
    private readonly board: BoardWithLevels,
    private readonly feast: Feast,
  ) {}

  public getFramesLeft(): number {
    return this.framesLeft;
  }

  /** On the late levels the ghosts only turn round. In a maze with no house, nothing happens at all. */
  public update(dot: BoardEvent): void {
    if (dot.kind !== 'eat-big-dot') return;
    const level = this.board.getLevel();
    for (const ghost of this.board.getGhosts()) ghost.reverseDirectionIntention();
    if (blueFramesOf(level) === 0 || this.board.getHousePlan() === null) return;
    this.framesLeft = blueFramesOf(level) + flashingFramesOf(level);
    this.feast.start();
    for (const ghost of this.board.getGhosts()) ghost.frighten();
  }

  public start(): void {
    this.framesLeft = 0;
  }

  public nextFrame(): void {
    if (this.framesLeft === 0) return;
    this.framesLeft--;
    const isFlashing = this.framesLeft <= flashingFramesOf(this.board.getLevel());
    for (const ghost of this.board.getGhosts()) {
      if (isFlashing) ghost.flash();
      if (this.framesLeft === 0) ghost.calmDown();
    }
  }
}
