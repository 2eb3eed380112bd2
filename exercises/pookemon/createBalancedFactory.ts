import type { Chance } from '../../src/model/core/Chance.js';
import type { PokemonFactory } from '../../src/model/pookemon/cards/PokemonFactory.js';
import { BalancedFactory } from './BalancedFactory.js';

/** A factory whose Pokémon pay for their attack with their health. */
export function createBalancedFactory(chance: Chance): PokemonFactory {
  return new BalancedFactory(chance);
}
