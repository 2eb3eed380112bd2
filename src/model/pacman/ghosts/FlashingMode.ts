import { injectable } from 'inversify';
import { FleeingMode } from './FleeingMode.js';
import { GhostState, type HuntingState } from './GhostState.js';

/**
 * @pattern State ConcreteState
 * A flashing ghost soon goes back to the mode at which the timetable stopped, unless another energizer is eaten.
 */
@injectable()
export class FlashingMode extends FleeingMode {
  public readonly name: GhostState = GhostState.FrightenedEnd;

  /** @guard Frightened super-gomme mangée */
  public override frighten(): GhostState.Frightened {
    return GhostState.Frightened;
  }

  public override calmDown(state: HuntingState): GhostState.Scatter | GhostState.Chase {
    return state;
  }
}
