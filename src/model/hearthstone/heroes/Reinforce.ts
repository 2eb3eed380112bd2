import type { Arena } from '../cards/Arena.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Paladin's power: summons a 1/1 Silver Hand Recruit.
 */
export class Reinforce extends HeroPower {
  public resolve(arena: Arena): void {
    arena.active.field.summon('silver-hand-recruit');
  }
}
