import type { ServiceIdentifier } from 'inversify';
import type { UnoSettings } from '../UnoSettings.js';
import type { Rules } from './Rules.js';

/** What the user picks: variants, settings and a number of players. */
export type Mode = Readonly<{ variants: readonly string[]; settings: UnoSettings; seats: number }>;

/**
 * @pattern Factory Factory
 * Builds the rules for a mode, so that nothing else needs to know which variants exist.
 */
export interface RulesFactory {
  create(mode: Mode): Rules;
}

export const RULES_FACTORY: ServiceIdentifier<RulesFactory> = Symbol.for('RulesFactory');
