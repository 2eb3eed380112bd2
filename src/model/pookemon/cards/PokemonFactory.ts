import type { Pokemon } from './Pokemon.js';

/**
 * @pattern Factory Factory
 * Makes all the Pokémon of a game at once, which is how it can promise that no two share a name.
 */
export interface PokemonFactory {
  create(count: number): Pokemon[];
}
