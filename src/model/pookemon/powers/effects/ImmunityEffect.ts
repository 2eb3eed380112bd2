import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * One enemy cannot attack its bearer.
 */
export class ImmunityEffect extends Effect {
  public override canBeAttackedBy(attacker: string): boolean {
    return attacker !== this.against && super.canBeAttackedBy(attacker);
  }
}
