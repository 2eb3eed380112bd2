import type { ReadonlyPokemon } from '../ReadonlyPokemon.js';
import type { Selection } from './Selection.js';

/** A question that a power asks, as one audience sees it. */
export interface Choice {
  readonly user: ReadonlyPokemon;
  readonly selection: Selection;

  /** The zone, in the order of its numbers. Empty if it is secret from this audience. */
  readonly cards: readonly (ReadonlyPokemon | null)[];
}
