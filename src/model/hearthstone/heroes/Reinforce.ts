import type { Caster } from '../cards/Caster.js';
import type { Refusal } from '../Refusal.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Paladin's power: summons a 1/1 Silver Hand Recruit.
 */
export class Reinforce extends HeroPower {
  public override refusalToUse(caster: Caster): Refusal | null {
    return caster.field.refusalToSummon();
  }

  public resolve(caster: Caster): void {
    caster.field.summon('silver-hand-recruit');
  }
}
