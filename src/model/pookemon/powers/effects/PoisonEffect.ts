import { Effect } from './Effect.js';

const POISON = 10;

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer loses 10 at the start of each of its owner's turns.
 */
export class PoisonEffect extends Effect {
  public override poison(): number {
    return super.poison() + POISON;
  }
}
