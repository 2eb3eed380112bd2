import { Enchantment } from './Enchantment.js';
import type { Effect } from './Traits.js';

/**
 * @pattern Decorator ConcreteDecorator
 * While this minion is on the field, its allies have 1 more attack.
 */
export class Leadership extends Enchantment {
  protected readonly effect: Effect = 'leadership';

  public override aura(): number {
    return super.aura() + 1;
  }
}
