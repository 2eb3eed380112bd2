import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { CardStrategy } from './CardStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Gives priority to action cards and wild cards.
 */
export class EffectsStrategy implements CardStrategy {
  public favourites(cards: readonly ReadonlyCard[]): readonly ReadonlyCard[] {
    return cards.filter((card) => card.hasEffect());
  }
}
