import { Enchantment } from './Enchantment.js';
import type { Effect } from './Traits.js';

/**
 * @pattern Decorator ConcreteDecorator
 * The opponent must attack this minion before the hero, and before any minion without Taunt.
 */
export class Taunt extends Enchantment {
  protected readonly effect: Effect = 'taunt';

  public override mustBeAttackedFirst(): boolean {
    return true;
  }
}
