import type { ServiceIdentifier } from 'inversify';
import type { Factory } from '../../patterns/factory/Factory.js';
import type { Random } from '../core/Random.js';
import type { Pokemon } from './Pokemon.js';
import type { PokemonDraft } from './Scenario.js';

export type PokemonOrder = Readonly<{ drafts: readonly PokemonDraft[]; random: Random }>;

/**
 * @pattern Factory Factory
 * Makes all the Pokémon of a game in one order, which is how it can promise that no two share a name.
 */
export interface PokemonFactory extends Factory<PokemonOrder, Pokemon[]> {
  /** One Pokémon for each draft, in the same order. */
  create(order: PokemonOrder): Pokemon[];
}

export const POKEMON_FACTORY: ServiceIdentifier<PokemonFactory> = Symbol.for('PokemonFactory');
