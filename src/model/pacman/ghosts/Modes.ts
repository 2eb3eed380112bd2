import { ChaseMode } from './ChaseMode.js';
import { DeadMode } from './DeadMode.js';
import { FlashingMode } from './FlashingMode.js';
import { FrightenedMode } from './FrightenedMode.js';
import type { GhostMode } from './GhostMode.js';
import { GhostState, type HuntingState } from './GhostState.js';
import { ScatterMode } from './ScatterMode.js';

/** One object for each mode, so that a mode can name its successor without building it. */
export class Modes {
  public readonly scatter: ScatterMode = new ScatterMode();
  public readonly chase: ChaseMode = new ChaseMode();
  public readonly frightened: FrightenedMode = new FrightenedMode();
  public readonly flashing: FlashingMode = new FlashingMode();
  public readonly dead: DeadMode = new DeadMode();

  public hunting(state: HuntingState): ScatterMode | ChaseMode {
    return state === GhostState.Scatter ? this.scatter : this.chase;
  }

  public named(state: GhostState): GhostMode {
    const others = [this.chase, this.frightened, this.flashing, this.dead];
    return others.find((mode) => mode.name === state) ?? this.scatter;
  }
}
