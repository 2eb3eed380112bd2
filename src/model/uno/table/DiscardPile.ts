import type { Card } from '../cards/Card.js';
import { CardCollection } from '../cards/CardCollection.js';
import type { Colour } from '../cards/Colour.js';

/**
 * @pattern Singleton Singleton
 * The players play on the very pile from which the draw pile is refilled: there is no other.
 */
export class DiscardPile extends CardCollection<Card> {
  private static instance: DiscardPile | null = null;

  protected constructor() {
    super();
  }

  public static getInstance(): DiscardPile {
    if (DiscardPile.instance === null) DiscardPile.instance = new DiscardPile();
    return DiscardPile.instance;
  }

  /** The colour in force is always the top card's own: there is no other field to keep in step. */
  public nameColour(colour: Colour): void {
    this.items[this.size - 1] = this.last.withColour(colour);
  }

  /** All but the top card. Wild cards lose their colour as they leave. */
  public takeCovered(): Card[] {
    return this.items.splice(0, this.size - 1).map((card) => card.withColour(null));
  }
}
