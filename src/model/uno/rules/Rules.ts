import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { CardSet } from '../cards/CardSet.js';
import type { Refusal } from '../Refusal.js';

/** All that a variant or a setting can adjust. */
export type RuleOptions = Readonly<{
  targetScore: number;
  isSingleRound: boolean;

  /** The prompt asks for a call that was not typed with the card. Otherwise it is forgotten. */
  asksForCall: boolean;
  allowsBluff: boolean;
  takesBluffBack: boolean;
  allowsFreePass: boolean;
  allowsStacking: boolean;
  allowsJumpIn: boolean;
  drawsUntilPlayable: boolean;
  mustPlayDrawnCard: boolean;
}>;

/**
 * @pattern Factory Product
 * The rules of one match. The phases ask it what is allowed, and never hear the name of a variant.
 */
export class Rules {
  public constructor(
    public readonly options: RuleOptions,
    /** @composition */
    public readonly cards: CardSet,
  ) {}

  /** A +4 is a bluff if its player holds the colour in force. Other wild cards and equal symbols do not count. */
  public isBluff(card: ReadonlyCard, hand: readonly ReadonlyCard[], top: ReadonlyCard): boolean {
    return card.isRestricted() && hand.some(({ colour }) => colour === top.colour);
  }

  /** Why this card of this hand may not go on that one, or `null` if it may. */
  public refusalOf(card: ReadonlyCard, hand: readonly ReadonlyCard[], top: ReadonlyCard): Refusal | null {
    if (!card.matches(top)) return { kind: 'no-match', card: card.name, top: top.name };
    return !this.options.allowsBluff && this.isBluff(card, hand, top) ? { kind: 'no-bluffing' } : null;
  }

  public isGameOver(bestScore: number): boolean {
    return this.options.isSingleRound || bestScore >= this.options.targetScore;
  }
}
