import type { Minion } from '../minions/Minion.js';
import type { CardName } from '../names.js';
import { TargetedSpell } from './TargetedSpell.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Gives a minion 3 more attack.
 */
export class BlessingOfMight extends TargetedSpell {
  public readonly name: CardName = 'blessing-of-might';
  public readonly cost: number = 1;

  protected castOn(minion: Minion): void {
    minion.bless();
  }
}
