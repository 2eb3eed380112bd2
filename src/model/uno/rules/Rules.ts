import type { CardSet } from '../cards/CardSet.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';

/**
 * @pattern Factory Product
 * The adjustable rules of one game. The phases ask it what is allowed, and never hear the name of a mode.
 */
export class Rules {
  public constructor(
    /** @composition */
    public readonly cards: CardSet,
    private readonly targetScore: number,
  ) {}

  public allows(card: ReadonlyCard, _hand: readonly ReadonlyCard[], top: ReadonlyCard): boolean {
    return card.matches(top);
  }

  /** A +4 is a bluff if its player holds the colour in force. Other wild cards and equal symbols do not count. */
  public isBluff(card: ReadonlyCard, hand: readonly ReadonlyCard[], top: ReadonlyCard): boolean {
    return card.isRestricted() && hand.some((held) => held.colour === top.colour);
  }

  /** At the end of a round, with the score of whoever won it. */
  public isGameOver(score: number): boolean {
    return score >= this.targetScore;
  }
}
