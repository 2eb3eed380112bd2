import type { Caster } from '../cards/Caster.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Paladin's power: summons a 1/1 Silver Hand Recruit.
 */
export class Reinforce extends HeroPower {
  protected override readonly summons: boolean = true;

  public resolve(caster: Caster): void {
    caster.field.summon('silver-hand-recruit');
  }
}
