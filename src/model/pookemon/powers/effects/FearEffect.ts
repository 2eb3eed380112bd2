import { Effect } from './Effect.js';

const PENALTY = 10;

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attacks deal 10 less.
 */
export class FearEffect extends Effect {
  public override damageBonus(): number {
    return super.damageBonus() - PENALTY;
  }
}
