import { injectable } from 'inversify';
import { Readiness } from '../Readiness.js';
import type { Refusal } from '../Refusal.js';
import type { Traits } from '../traits/Traits.js';
import { MinionState } from './MinionState.js';
import type { ReadonlyMinion } from './ReadonlyMinion.js';

/**
 * @pattern State ConcreteState
 * A minion that has just arrived waits for its owner's next turn, unless it has Charge.
 */
@injectable()
export class SleepingState extends MinionState {
  public readonly name: Readiness = Readiness.Sleeping;

  public refusalToAttack(minion: ReadonlyMinion): Refusal {
    return { kind: 'just-arrived', minion: minion.name };
  }

  /** @guard Ready il a Charge */
  public override arrive(traits: Traits): Readiness.Sleeping | Readiness.Ready {
    return traits.waitsOnArrival() ? Readiness.Sleeping : Readiness.Ready;
  }

  public override startTurn(): Readiness.Ready {
    return Readiness.Ready;
  }
}
