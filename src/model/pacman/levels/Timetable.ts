import { itemAt } from '../../core/lists.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import { Counter } from '../ghosts/Counter.js';
import { GhostState, type HuntingState } from '../ghosts/GhostState.js';

/** The frames of each phase: scatter, chase, scatter... After the last one, ghosts chase for ever. */
export function phasesOf(level: number): number[] {
  if (level === 1) return [420, 1200, 420, 1200, 300, 1200, 300];
  return level <= 4 ? [420, 1200, 420, 1200, 300, 61_980, 1] : [300, 1200, 300, 1200, 300, 62_220, 1];
}

/** Switches the ghosts between scatter and chase. It stands still during a fright. */
export class Timetable implements BoardPart {
  /** @composition */
  public readonly elapsed: Counter = new Counter();
  private phases: readonly number[] = [];
  private isDisabled: boolean = false;

  public constructor(private readonly board: BoardWithLevels) {}

  public getState(): HuntingState {
    return this.findPhase().index % 2 === 0 ? GhostState.Scatter : GhostState.Chase;
  }

  /** Until the next switch: `Infinity` once ghosts chase for ever. */
  public getFramesLeft(): number {
    return this.findPhase().end - this.elapsed.getValue();
  }

  public disable(): void {
    this.isDisabled = true;
  }

  public start(): void {
    this.phases = phasesOf(this.board.getLevel());
    this.elapsed.reset();
  }

  public nextFrame(): void {
    if (this.isDisabled || this.board.getFrightFramesLeft() > 0) return;
    const isSwitching = this.getFramesLeft() === 1;
    this.elapsed.inc();
    if (!isSwitching) return;
    for (const ghost of this.board.getGhosts()) ghost.changeGhostState(this.getState());
  }

  private findPhase(): { index: number; end: number } {
    let end = 0;
    for (let index = 0; index < this.phases.length; index++) {
      end += itemAt(this.phases, index);
      if (this.elapsed.getValue() < end) return { index, end };
    }
    return { index: this.phases.length, end: Infinity };
  }
}
