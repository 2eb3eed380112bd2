import type { Board } from '../Board.js';
import { POKEMON_NAMES } from '../names.js';
import type { Pokemon } from '../Pokemon.js';
import type { Zone } from './Selection.js';

/** Decomposed, an É sorts with the Es. */
const SORT_KEYS = new Map(POKEMON_NAMES.map((name) => [name, name.normalize('NFD')]));

type Listing = (board: Board, putBack: readonly Pokemon[]) => readonly (Pokemon | null)[];

/**
 * What each zone holds, in the order in which the screen numbers it; `null` is an empty slot.
 * The deck is sorted, so that its order stays secret, and includes the cards about to be put back.
 */
export const ZONES: Readonly<Record<Zone, Listing>> = {
  allies: ({ active }) => active.field.slots,
  enemies: ({ opponent }) => opponent.field.slots,
  fields: ({ active, opponent }) => [...opponent.field.slots, ...active.field.slots],
  hand: ({ active }) => active.hand.cards,
  deck: ({ active }, putBack) => [...active.deck.cards, ...putBack].sort(byName),
  discard: ({ active }) => active.discard.cards,
};

export function byName(first: Readonly<{ name: string }>, second: Readonly<{ name: string }>): number {
  return (SORT_KEYS.get(first.name) ?? '') < (SORT_KEYS.get(second.name) ?? '') ? -1 : 1;
}
