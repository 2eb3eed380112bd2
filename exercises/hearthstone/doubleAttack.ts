import type { Traits } from '../../src/model/hearthstone/traits/Traits.js';
import { Zeal } from './Zeal.js';

/** These traits, with twice the attack. */
export function doubleAttack(traits: Traits): Traits {
  return new Zeal(traits);
}
