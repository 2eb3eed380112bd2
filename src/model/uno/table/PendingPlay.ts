import type { Card } from '../cards/Card.js';
import type { CardSet } from '../cards/CardSet.js';
import { CompositeEffect } from '../effects/CompositeEffect.js';
import { draws } from '../effects/DrawEffect.js';
import type { Choices, Effect } from '../effects/Effect.js';
import type { PendingSnapshot } from '../Snapshot.js';

/** A card that has left a hand and has not yet had its effect: it may still be challenged, or covered. */
export class PendingPlay {
  public readonly card: Card;

  public constructor(
    private state: PendingSnapshot,
    cards: CardSet,
  ) {
    this.card = cards.named(state.card);
  }

  public get choices(): Choices {
    return this.state;
  }

  /** The card as the table sees it, in its named colour. */
  public get shown(): Card {
    return this.card.withColour(this.state.colour);
  }

  public get cardsLeft(): number {
    return this.state.cardsLeft;
  }

  public get extraDraws(): number {
    return this.state.extraDraws;
  }

  public get catchersLeft(): number {
    return this.state.catchersLeft;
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
    this.state = { ...this.state, extraDraws: this.extraDraws + count };
  }

  public leaveCatchers(catchersLeft: number): void {
    this.state = { ...this.state, catchersLeft };
  }

  public snapshot(): PendingSnapshot {
    return this.state;
  }
}
