import type { CardName } from '../names.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 1 damage to every enemy minion.
 */
export class ArcaneExplosion extends Card {
  public readonly name: CardName = 'arcane-explosion';
  public readonly cost: number = 2;

  public resolve(caster: Caster): void {
    caster.opponent.field.damageAll(1);
  }
}
