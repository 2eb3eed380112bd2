import type { Seat } from '../core/Seat.js';
import type { ReadonlyCard } from './cards/ReadonlyCard.js';
import type { ReadonlyTurnOrder } from './ReadonlyTurnOrder.js';

/** What everyone may know of one player. */
export type Camp = Readonly<{ handSize: number; score: number }>;

/** The board as one player sees it. It has no method to play, and none that shows a pile or another hand. */
export interface Viewpoint {
  /** In the order in which the cards came. */
  readonly hand: readonly ReadonlyCard[];

  /** By colour, then by symbol: the order in which a hand is shown and numbered. */
  readonly sortedHand: readonly ReadonlyCard[];

  /** The last card played, in its named colour, even while it is held aside. */
  readonly top: ReadonlyCard;
  readonly order: ReadonlyTurnOrder;

  /** Whoever comes after this player. */
  readonly nextPlayer: Camp;

  side(seat: Seat): Camp;

  /** Whether playing this card of the hand now would be a bluff. */
  isBluff(card: ReadonlyCard): boolean;
}
