import type { Chance } from '../../src/model/core/Chance.js';
import type { PlayerStrategy } from '../../src/model/pookemon/strategies/PlayerStrategy.js';
import { BoldStrategy } from './BoldStrategy.js';

/** A computer that places its highest attack first. */
export function createBoldStrategy(chance: Chance): PlayerStrategy {
  return new BoldStrategy(chance);
}
