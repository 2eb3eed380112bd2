import type { ChaseMode } from './ChaseMode.js';
import { FleeingMode } from './FleeingMode.js';
import type { FrightenedMode } from './FrightenedMode.js';
import { GhostState } from './GhostState.js';
import type { Modes } from './Modes.js';
import type { ScatterMode } from './ScatterMode.js';

/**
 * @pattern State ConcreteState
 * A flashing ghost soon goes back to the mode at which the timetable stopped, unless another energizer is eaten.
 */
export class FlashingMode extends FleeingMode {
  public readonly name: GhostState = GhostState.FrightenedEnd;

  /** @guard Frightened super-gomme mangée */
  public override frighten(modes: Modes): FrightenedMode {
    return modes.frightened;
  }

  public override calmDown(hunting: ScatterMode | ChaseMode): ScatterMode | ChaseMode {
    return hunting;
  }
}
