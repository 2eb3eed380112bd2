import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Nobody can attack its bearer.
 */
export class ProtectionEffect extends Effect {
  public override canBeAttackedBy(): boolean {
    return false;
  }
}
