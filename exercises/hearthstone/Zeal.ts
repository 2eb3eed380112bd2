import { Enchantment } from '../../src/model/hearthstone/traits/Enchantment.js';
import type { Effect } from '../../src/model/hearthstone/traits/Traits.js';

/** Doubles the attack of all that it wraps. */
export class Zeal extends Enchantment {
  protected readonly effect: Effect = 'blessing';

  public override attack(): number {
    return 2 * super.attack();
  }
}
