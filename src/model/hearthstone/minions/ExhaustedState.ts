import { injectable } from 'inversify';
import { Readiness } from '../Readiness.js';
import type { Refusal } from '../Refusal.js';
import { MinionState } from './MinionState.js';
import type { ReadonlyMinion } from './ReadonlyMinion.js';

/**
 * @pattern State ConcreteState
 * A minion that has attacked waits for its owner's next turn, even if it has Charge.
 */
@injectable()
export class ExhaustedState extends MinionState {
  public readonly name: Readiness = Readiness.Exhausted;

  public refusalToAttack(minion: ReadonlyMinion): Refusal {
    return { kind: 'already-attacked', minion: minion.name };
  }

  public override startTurn(): Readiness.Ready {
    return Readiness.Ready;
  }
}
