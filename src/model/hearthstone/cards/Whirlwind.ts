import type { CardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 1 damage to every minion, on both sides.
 */
export class Whirlwind extends Card {
  public readonly name: CardName = 'whirlwind';
  public readonly cost: number = 1;

  public resolve(arena: Arena): void {
    arena.active.field.damageAll(1);
    arena.opponent.field.damageAll(1);
  }
}
