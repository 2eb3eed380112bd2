import { itemAt } from '../../core/lists.js';
import type { BoardPart } from '../board/BoardPart.js';
import { GhostType } from '../chase/GhostType.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import { GhostPenState } from '../ghosts/GhostPenState.js';

/** From level 1. The last one also serves every later level. */
const ELROY_DOTS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];

/** Blinky is Elroy 1 with so many dots left, and Elroy 2 with half as many. */
export function elroyDotsOf(level: number): number {
  return itemAt(ELROY_DOTS, Math.min(level, ELROY_DOTS.length) - 1);
}

/** Says when Blinky is Elroy. A lost life suspends it until Clyde sets off. */
export class ElroyRule implements BoardPart {
  private suspended: boolean = false;

  public constructor(private readonly board: BoardWithLevels) {}

  public getStage(): number {
    const dotsLeft = this.board.getMaze().getNumberOfDots();
    const threshold = elroyDotsOf(this.board.getLevel());
    if (this.suspended || dotsLeft > threshold) return 0;
    return dotsLeft > threshold / 2 ? 1 : 2;
  }

  public isSuspended(): boolean {
    return this.suspended;
  }

  public suspend(): void {
    this.suspended = true;
  }

  public start(): void {
    this.suspended = false;
  }

  public nextFrame(): void {
    if (this.suspended && this.board.getGhost(GhostType.Clyde)?.getGhostPenState() === GhostPenState.GetOut)
      this.suspended = false;
  }
}
