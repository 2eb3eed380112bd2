import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's attack value is doubled.
 */
export class BerserkEffect extends Effect {
  public readonly power = 'berserk';

  public override attackFactor(): number {
    return super.attackFactor() * 2;
  }
}
