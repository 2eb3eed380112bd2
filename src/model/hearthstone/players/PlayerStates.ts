import { ChoosingState } from './ChoosingState.js';
import { FinishedState } from './FinishedState.js';
import { PlayingState } from './PlayingState.js';
import { WaitingState } from './WaitingState.js';

/** The states of a player. Each finds its successor here, so none has to build another. */
export class PlayerStates {
  /** @composition */
  public readonly choosing: ChoosingState = new ChoosingState(this);

  /** @composition */
  public readonly waiting: WaitingState = new WaitingState(this);

  /** @composition */
  public readonly playing: PlayingState = new PlayingState(this);

  /** @composition */
  public readonly finished: FinishedState = new FinishedState(this);
}
