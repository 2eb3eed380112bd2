import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Nobody can attack its bearer.
 */
export class ProtectionEffect extends Effect {
  public readonly power = 'protection';

  public override canBeAttackedBy(): boolean {
    return false;
  }
}
