import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Traits } from '../traits/Traits.js';
import { MinionState } from './MinionState.js';
import { Readiness } from './Readiness.js';
import type { ReadyState } from './ReadyState.js';

/**
 * @pattern State ConcreteState
 * A minion that has just arrived waits for its owner's next turn, unless it has Charge.
 */
export class SleepingState extends MinionState {
  public readonly readiness: Readiness = Readiness.Sleeping;

  public refusalToAttack(minion: MinionName): Refusal {
    return { kind: 'just-arrived', minion };
  }

  /** @guard Ready il a Charge */
  public arrive(traits: Traits): SleepingState | ReadyState {
    return traits.waitsOnArrival() ? this : this.states.ready;
  }

  public startTurn(): ReadyState {
    return this.states.ready;
  }

  public attack(): this {
    return this;
  }
}
