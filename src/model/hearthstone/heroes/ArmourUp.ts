import type { Arena } from '../cards/Arena.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Warrior's power: 2 armour.
 */
export class ArmourUp extends HeroPower {
  public resolve(arena: Arena): void {
    arena.active.life.gainArmour(2);
  }
}
