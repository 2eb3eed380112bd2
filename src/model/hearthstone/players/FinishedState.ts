import { PlayerState } from './PlayerState.js';
import { Status } from './Status.js';

/**
 * @pattern State ConcreteState
 * The game is over: every request is refused, and no state follows.
 */
export class FinishedState extends PlayerState {
  public readonly status: Status = Status.Finished;
}
