import type { CardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 1 damage to every enemy minion.
 */
export class ArcaneExplosion extends Card {
  public readonly name: CardName = 'arcane-explosion';
  public readonly cost: number = 2;

  public resolve(arena: Arena): void {
    arena.opponent.field.damageAll(1);
  }
}
