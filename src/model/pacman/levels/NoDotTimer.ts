import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import { Counter } from '../ghosts/Counter.js';

/**
 * @pattern Observer ConcreteObserver
 * Counts the frames since the latest dot: Pac-Man cannot keep the ghosts in by not eating.
 */
export class NoDotTimer extends Counter implements BoardPart, Observer<BoardEvent> {
  public constructor(private readonly board: BoardWithLevels) {
    super();
  }

  public update(): void {
    this.reset();
  }

  public start(): void {
    this.setLimit(this.board.getLevel() <= 4 ? 240 : 180);
    this.reset();
  }

  public nextFrame(): void {
    this.inc();
  }
}
