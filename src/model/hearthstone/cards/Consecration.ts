import type { CardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

const DAMAGE = 2;

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 2 damage to every enemy, the hero included.
 */
export class Consecration extends Card {
  public readonly name: CardName = 'consecration';
  public readonly cost: number = 4;

  public resolve(arena: Arena): void {
    arena.opponent.life.takeDamage(DAMAGE);
    arena.opponent.field.damageAll(DAMAGE);
  }
}
