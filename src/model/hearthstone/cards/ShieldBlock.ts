import type { CardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Gives 5 armour, and draws a card.
 */
export class ShieldBlock extends Card {
  public readonly name: CardName = 'shield-block';
  public readonly cost: number = 3;

  public resolve(arena: Arena): void {
    arena.active.life.gainArmour(5);
    arena.draw(1);
  }
}
