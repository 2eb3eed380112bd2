import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer can neither use a power nor attack.
 */
export class BlockEffect extends Effect {
  public readonly power = 'block';

  public override canPlay(): boolean {
    return false;
  }
}
