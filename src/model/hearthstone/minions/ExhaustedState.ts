import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import { MinionState } from './MinionState.js';
import { Readiness } from './Readiness.js';
import type { ReadyState } from './ReadyState.js';

/**
 * @pattern State ConcreteState
 * A minion that has attacked waits for its owner's next turn, even if it has Charge.
 */
export class ExhaustedState extends MinionState {
  public readonly readiness: Readiness = Readiness.Exhausted;

  public refusalToAttack(minion: MinionName): Refusal {
    return { kind: 'already-attacked', minion };
  }

  public arrive(): this {
    return this;
  }

  public startTurn(): ReadyState {
    return this.states.ready;
  }

  public attack(): this {
    return this;
  }
}
