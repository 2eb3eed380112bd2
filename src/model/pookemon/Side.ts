import type { ReadonlyPokemon } from './ReadonlyPokemon.js';

/** What everyone may see of one player. */
export interface Side {
  /** `null` is an empty slot. */
  readonly field: readonly (ReadonlyPokemon | null)[];
  readonly discard: readonly ReadonlyPokemon[];
  readonly handSize: number;
  readonly deckSize: number;
}
