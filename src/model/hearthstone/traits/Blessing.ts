import { Enchantment } from './Enchantment.js';
import type { Effect } from './Traits.js';

const BONUS = 3;

/**
 * @pattern Decorator ConcreteDecorator
 * 3 more attack for good. It is added during the game, around whatever the minion already has, and it stacks.
 */
export class Blessing extends Enchantment {
  protected readonly effect: Effect = 'blessing';

  public override attack(): number {
    return super.attack() + BONUS;
  }
}
