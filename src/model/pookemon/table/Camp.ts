import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';

/** What everyone may see of one player. */
export interface Camp {
  /** `null` is an empty slot. */
  readonly field: readonly (ReadonlyPokemon | null)[];
  readonly deckSize: number;
  readonly handSize: number;
  readonly discardSize: number;
  readonly survivors: number;
}
