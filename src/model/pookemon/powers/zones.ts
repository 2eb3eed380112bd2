import type { Board } from '../Board.js';
import type { Pokemon } from '../Pokemon.js';
import type { Zone } from './Selection.js';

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
  return first.name.localeCompare(second.name, 'fr');
}
