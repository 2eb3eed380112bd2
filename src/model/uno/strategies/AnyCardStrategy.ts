import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { CardStrategy } from './CardStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Gives priority to nothing: any playable card will do.
 */
export class AnyCardStrategy implements CardStrategy {
  public favourites(cards: readonly ReadonlyCard[]): readonly ReadonlyCard[] {
    return cards;
  }
}
