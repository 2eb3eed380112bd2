import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Viewpoint } from '../Viewpoint.js';

/**
 * @pattern Strategy Strategy
 * One way to choose a card. The computer exchanges one for another in mid-game.
 */
export interface CardStrategy {
  /** The playable cards that it gives priority to, all equally good. There may be none. */
  favourites(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): readonly ReadonlyCard[];
}
