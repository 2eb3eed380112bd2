import type { ReadonlyCard } from '../../../../model/uno/cards/ReadonlyCard.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { Cast } from '../../../core/play/Cast.js';

/** A card of the hand, with the number that plays it. */
export type HeldCard = Readonly<{ card: ReadonlyCard; number: number; isPlayable: boolean }>;

/** One way of laying out the table and a hand. */
export interface BoardLayout {
  table(view: UnoSeatView, cast: Cast): string[];
  hand(hand: readonly HeldCard[]): string[];
}
