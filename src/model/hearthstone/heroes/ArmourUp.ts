import type { Caster } from '../cards/Caster.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Warrior's power: 2 armour.
 */
export class ArmourUp extends HeroPower {
  public resolve(caster: Caster): void {
    caster.life.gainArmour(2);
  }
}
