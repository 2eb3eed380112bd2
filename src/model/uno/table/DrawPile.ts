import type { Chance } from '../../core/Chance.js';
import type { Card } from '../cards/Card.js';
import { CardCollection } from '../cards/CardCollection.js';

/**
 * @pattern Singleton Singleton
 * Every player draws from the one pile, so no card can be drawn twice.
 */
export class DrawPile extends CardCollection<Card> {
  private static instance: DrawPile | null = null;

  protected constructor() {
    super();
  }

  public static getInstance(): DrawPile {
    if (DrawPile.instance === null) DrawPile.instance = new DrawPile();
    return DrawPile.instance;
  }

  public takeTop(): Card {
    const card = this.last;
    this.items.pop();
    return card;
  }

  public shuffle(chance: Chance): void {
    this.items = chance.sample(this.items, this.size);
  }
}
