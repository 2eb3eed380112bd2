import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import { Hand } from '../cards/Hand.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Viewpoint } from '../Viewpoint.js';

/** A card to play, and whether its player calls UNO with it. */
export type CardChoice = Readonly<{ card: ReadonlyCard; callsUno: boolean }>;

/** What a player does by playing no card: draws one, keeps the one just drawn, or passes. */
export type Alternative = 'draw' | 'keep' | 'pass';

/** `alternative` is `null` for a player who must play. */
export type CardOffer = Readonly<{ playable: readonly ReadonlyCard[]; alternative: Alternative | null }>;

/**
 * One seat, its hand, and the four questions that the rules may ask it. The rules never know whether a human
 * or the computer answers. A human takes time, so an answer is a promise.
 */
export abstract class Player {
  /** @composition */
  public readonly hand: Hand = new Hand();

  public constructor(public readonly seat: Seat) {}

  /** `null` takes the offer's alternative. */
  public abstract chooseCard(offer: CardOffer, viewpoint: Viewpoint): Promise<CardChoice | null>;

  public abstract chooseColour(viewpoint: Viewpoint): Promise<Colour>;

  /** The active player has one card left, and has not called UNO. */
  public abstract wantsToCatch(viewpoint: Viewpoint): Promise<boolean>;

  /** The active player has just played a +4 against this one. */
  public abstract wantsToChallenge(viewpoint: Viewpoint): Promise<boolean>;
}
