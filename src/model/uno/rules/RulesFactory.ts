import type { ServiceIdentifier } from 'inversify';
import type { Mode } from './Mode.js';
import type { Rules } from './Rules.js';

/**
 * @pattern Factory Factory
 * Builds the rules for a mode and a number of players, so that nothing else needs to know what these change.
 */
export interface RulesFactory {
  create(mode: Mode, seats: number): Rules;
}

export const RULES_FACTORY: ServiceIdentifier<RulesFactory> = Symbol('RulesFactory');
