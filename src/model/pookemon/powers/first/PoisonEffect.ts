import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer loses 10 at the start of each of its owner's turns.
 */
export class PoisonEffect extends Effect {
  private static readonly DAMAGE: number = 10;

  public readonly power = 'poisoning';

  public override poison(): number {
    return super.poison() + PoisonEffect.DAMAGE;
  }
}
