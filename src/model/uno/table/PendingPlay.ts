import type { Card } from '../cards/Card.js';
import { CompositeEffect } from '../effects/CompositeEffect.js';
import { draws } from '../effects/DrawEffect.js';
import type { Choices, Effect } from '../effects/Effect.js';

/** A card that has left a hand and has not yet had its effect: it may still be challenged, or covered. */
export class PendingPlay {
  public constructor(
    public readonly card: Card,
    public readonly choices: Choices,
    /** The size of its player's hand just after: a challenge does not judge the cards drawn since. */
    public readonly cardsLeft: number,
    private addedDraws: number,
    private catchers: number,
  ) {}

  /** The card as the table sees it, in its named colour. */
  public get shown(): Card {
    return this.card.withColour(this.choices.colour);
  }

  /** The cards to draw on top of its own, from a stack or a failed challenge. */
  public get extraDraws(): number {
    return this.addedDraws;
  }

  /** The opponents who may still point out a forgotten call. */
  public get catchersLeft(): number {
    return this.catchers;
  }

  /** All that the next player stands to draw. */
  public penalty(): number {
    return this.card.penalty() + this.extraDraws;
  }

  /** A stack or a failed challenge needs no rule of its own: it is the card's effect, with more draws. */
  public effect(): Effect {
    const { effect } = this.card;
    return this.extraDraws === 0 ? effect : new CompositeEffect([effect, ...draws(this.extraDraws)]);
  }

  public addDraws(count: number): void {
    this.addedDraws += count;
  }

  public leaveCatchers(catchersLeft: number): void {
    this.catchers = catchersLeft;
  }
}
