import type { ExhaustedState } from './ExhaustedState.js';
import { MinionState } from './MinionState.js';
import { Readiness } from './Readiness.js';

/**
 * @pattern State ConcreteState
 * The only state in which a minion can attack, and attacking ends it.
 */
export class ReadyState extends MinionState {
  public readonly readiness: Readiness = Readiness.Ready;

  public refusalToAttack(): null {
    return null;
  }

  public arrive(): this {
    return this;
  }

  public startTurn(): this {
    return this;
  }

  public attack(): ExhaustedState {
    return this.states.exhausted;
  }
}
