import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attacks deal 10 less.
 */
export class FearEffect extends Effect {
  private static readonly PENALTY: number = 10;

  public readonly power = 'fear';

  public override damageBonus(): number {
    return super.damageBonus() - FearEffect.PENALTY;
  }
}
