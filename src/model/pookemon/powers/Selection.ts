import type { ReadonlyPokemon } from '../ReadonlyPokemon.js';

/** Where a power's user picks. The piles are those of its own side. The deck is never the first asked. */
export type Zone = 'allies' | 'enemies' | 'fields' | 'hand' | 'deck' | 'discard';

/** `as-many` is as many as in the selection before. */
export type Amount = 'one' | 'one-or-none' | 'one-or-more' | 'as-many';

/** One question that a power asks its user. The legal moves, the prompt and the computer all follow from it. */
export interface Selection {
  readonly zone: Zone;
  readonly amount: Amount;

  /** Without it, any Pokémon of the zone will do. */
  readonly accepts?: (pokemon: ReadonlyPokemon, user: ReadonlyPokemon) => boolean;
}

export const AN_ALLY: Selection = { zone: 'allies', amount: 'one' };
export const AN_ENEMY: Selection = { zone: 'enemies', amount: 'one' };
export const CARDS_OF_THE_HAND: Selection = { zone: 'hand', amount: 'one-or-more' };

export function isSecret(zone: Zone): boolean {
  return zone === 'hand' || zone === 'deck';
}
