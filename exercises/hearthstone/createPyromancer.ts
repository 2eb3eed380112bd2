import type { Hero } from '../../src/model/hearthstone/heroes/Hero.js';
import { Pyromancer } from './Pyromancer.js';

/** A fourth hero, whose spells hit many minions at once. */
export function createPyromancer(): Hero {
  return new Pyromancer();
}
