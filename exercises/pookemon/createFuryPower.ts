import type { Power } from '../../src/model/pookemon/powers/Power.js';
import { FuryPower } from './FuryPower.js';

/** The power Furie. */
export function createFuryPower(): Power {
  return new FuryPower();
}
