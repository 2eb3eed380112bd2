import type { CardName } from '../names.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

const DAMAGE = 2;

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 2 damage to every enemy, the hero included.
 */
export class Consecration extends Card {
  public readonly name: CardName = 'consecration';
  public readonly cost: number = 4;

  public resolve({ opponent }: Caster): void {
    opponent.life.takeDamage(DAMAGE);
    opponent.field.damageAll(DAMAGE);
  }
}
