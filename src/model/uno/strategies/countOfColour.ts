import type { Colour } from '../cards/Colour.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';

export function countOfColour(colour: Colour | null, cards: readonly ReadonlyCard[]): number {
  return cards.filter((card) => card.colour === colour).length;
}
