import { Effect } from './Effect.js';

const HEALING = 10;

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer regains 10 at the start of each of its owner's turns.
 */
export class HealingEffect extends Effect {
  public override healing(): number {
    return super.healing() + HEALING;
  }
}
