import { Effect } from './Effect.js';

const ARMOUR = 10;

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer takes 10 less from every attack.
 */
export class ResistanceEffect extends Effect {
  public override armour(): number {
    return super.armour() + ARMOUR;
  }
}
