import type { CardName } from '../names.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Gives 5 armour, and draws a card.
 */
export class ShieldBlock extends Card {
  public readonly name: CardName = 'shield-block';
  public readonly cost: number = 3;

  public resolve(caster: Caster): void {
    caster.life.gainArmour(5);
    caster.draw(1);
  }
}
