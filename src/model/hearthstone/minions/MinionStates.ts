import { ExhaustedState } from './ExhaustedState.js';
import { ReadyState } from './ReadyState.js';
import { SleepingState } from './SleepingState.js';

/** The states of a minion. Each finds its successor here, so none has to build another. */
export class MinionStates {
  /** @composition */
  public readonly sleeping: SleepingState = new SleepingState(this);

  /** @composition */
  public readonly ready: ReadyState = new ReadyState(this);

  /** @composition */
  public readonly exhausted: ExhaustedState = new ExhaustedState(this);
}
