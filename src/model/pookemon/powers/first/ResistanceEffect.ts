import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer takes 10 less from every attack.
 */
export class ResistanceEffect extends Effect {
  private static readonly ARMOUR: number = 10;

  public readonly power = 'resistance';

  public override armour(): number {
    return super.armour() + ResistanceEffect.ARMOUR;
  }
}
