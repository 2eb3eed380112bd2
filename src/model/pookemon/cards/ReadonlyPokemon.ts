import type { Element } from './Element.js';

/** A Pokémon as a view or a strategy gets it: they can read it, and cannot change it. */
export interface ReadonlyPokemon {
  readonly name: string;
  readonly element: Element;
  readonly maxHealth: number;
  readonly attack: number;
  readonly health: number;
  /** Since its owner's turn began. */
  readonly attacksMade: number;
}
