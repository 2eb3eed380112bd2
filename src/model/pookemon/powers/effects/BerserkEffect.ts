import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attack value is doubled.
 */
export class BerserkEffect extends Effect {
  public override attackFactor(): number {
    return super.attackFactor() * 2;
  }
}
