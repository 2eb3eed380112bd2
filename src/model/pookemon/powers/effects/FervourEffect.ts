import { Effect } from './Effect.js';

const BONUS = 10;

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attacks deal 10 more.
 */
export class FervourEffect extends Effect {
  public override damageBonus(): number {
    return super.damageBonus() + BONUS;
  }
}
