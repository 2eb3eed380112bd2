import type { ActorBoard } from '../actors/ActorBoard.js';
import type { Ghost } from '../ghosts/Ghost.js';
import { GhostState, type HuntingState } from '../ghosts/GhostState.js';

/** Switches the ghosts between scatter and chase, and turns them round at each switch. */
export class Timetable {
  /** The frames of this life and level, those of a fright aside. */
  public elapsed = 0;

  public constructor(
    private readonly board: ActorBoard,
    /** @aggregation */
    private readonly ghosts: readonly Ghost[],
  ) {}

  public get state(): HuntingState {
    return this.phase().index % 2 === 0 ? GhostState.Scatter : GhostState.Chase;
  }

  /** Until the next switch: `Infinity` once ghosts chase for ever. */
  public get framesLeft(): number {
    return this.phase().end - this.elapsed;
  }

  public nextFrame(): void {
    const isSwitching = this.framesLeft === 1;
    this.elapsed++;
    if (!isSwitching) return;
    for (const ghost of this.ghosts) {
      ghost.reverse();
      ghost.obey(this.state);
    }
  }

  private phase(): { index: number; end: number } {
    const { phases } = this.board.level;
    let [index, end] = [0, phases[0] ?? Infinity];
    while (end <= this.elapsed) end += phases[++index] ?? Infinity;
    return { index, end };
  }
}
