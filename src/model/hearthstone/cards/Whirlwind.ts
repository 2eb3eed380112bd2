import type { CardName } from '../names.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Deals 1 damage to every minion, on both sides.
 */
export class Whirlwind extends Card {
  public readonly name: CardName = 'whirlwind';
  public readonly cost: number = 1;

  public resolve(caster: Caster): void {
    for (const { field } of [caster, caster.opponent]) field.damageAll(1);
  }
}
