import { lowest } from '../../core/lists.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Viewpoint } from '../Viewpoint.js';
import type { CardStrategy } from './CardStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Among the cards with the top card's colour, prefers the one worth most points.
 */
export class SameColourStrategy implements CardStrategy {
  public favourites(cards: readonly ReadonlyCard[], { top }: Viewpoint): readonly ReadonlyCard[] {
    const matches = cards.filter((card) => card.colour === top.colour);
    return lowest(matches, (card) => -card.points);
  }
}
