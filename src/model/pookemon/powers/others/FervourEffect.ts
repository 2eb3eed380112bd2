import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attacks deal 10 more.
 */
export class FervourEffect extends Effect {
  private static readonly BONUS: number = 10;

  public readonly power = 'war-fervour';

  public override damageBonus(): number {
    return super.damageBonus() + FervourEffect.BONUS;
  }
}
