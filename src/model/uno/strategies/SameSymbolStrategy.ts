import { lowest } from '../../core/lists.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Viewpoint } from '../Viewpoint.js';
import type { CardStrategy } from './CardStrategy.js';
import { countOfColour } from './countOfColour.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Among the cards with the top card's symbol, prefers the one whose colour is most frequent in the hand.
 */
export class SameSymbolStrategy implements CardStrategy {
  public favourites(cards: readonly ReadonlyCard[], { top, hand }: Viewpoint): readonly ReadonlyCard[] {
    const matches = cards.filter((card) => card.symbol === top.symbol && !card.isWild());
    return lowest(matches, (card) => -countOfColour(card.colour, hand));
  }
}
