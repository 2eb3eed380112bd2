import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer regains 10 at the start of each of its owner's turns.
 */
export class HealingEffect extends Effect {
  private static readonly HEALING: number = 10;

  public readonly power = 'lasting-heal';

  public override healing(): number {
    return super.healing() + HealingEffect.HEALING;
  }
}
