import type { Life } from '../Life.js';
import { Enchantment } from './Enchantment.js';
import type { Effect } from './Traits.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Whenever this minion deals damage, in attack or in defence, its hero regains that much health.
 */
export class Lifesteal extends Enchantment {
  protected readonly effect: Effect = 'lifesteal';

  public override afterDealing(damage: number, hero: Life): void {
    super.afterDealing(damage, hero);
    hero.heal(damage);
  }
}
