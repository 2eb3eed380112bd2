import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * The damage that its bearer deals is halved.
 */
export class IntimidationEffect extends Effect {
  public readonly power = 'intimidation';

  public override damageDivisor(): number {
    return super.damageDivisor() * 2;
  }
}
