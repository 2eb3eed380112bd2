import type { ReadonlyPokemon } from './ReadonlyPokemon.js';

/** What everyone may see of one player. */
export interface Side {
  /** `null` is an empty slot. */
  readonly field: readonly (ReadonlyPokemon | null)[];
  readonly discard: readonly ReadonlyPokemon[];
  readonly handSize: number;
  readonly deckSize: number;
}

/** The Pokémon on a slot that a legal move names, and which therefore cannot be empty. */
export function occupantOf(field: Side['field'], slot: number): ReadonlyPokemon {
  const pokemon = field[slot];
  if (!pokemon) throw new RangeError(`Slot ${slot} is empty`);
  return pokemon;
}
