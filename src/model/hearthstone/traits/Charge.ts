import { Enchantment } from './Enchantment.js';
import type { Effect } from './Traits.js';

/**
 * @pattern Decorator ConcreteDecorator
 * This minion can attack on the turn it arrives.
 */
export class Charge extends Enchantment {
  protected readonly effect: Effect = 'charge';

  public override waitsOnArrival(): boolean {
    return false;
  }
}
