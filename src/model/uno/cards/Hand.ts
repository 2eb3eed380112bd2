import type { Card } from './Card.js';
import { CardCollection } from './CardCollection.js';
import type { CardName } from './faces.js';

export class Hand extends CardCollection<Card> {
  public constructor(cards: Card[]) {
    super(cards);
  }

  public find(name: CardName): Card | undefined {
    return this.items.find((card) => card.name === name);
  }

  /** Twins count once. */
  public distinctCards(): Card[] {
    return this.items.filter(
      (card, index) => this.items.findIndex(({ name }) => name === card.name) === index,
    );
  }

  /** Of two twins, the later leaves: it may be the card just drawn. */
  public remove(name: CardName): void {
    const place = this.items.findLastIndex((card) => card.name === name);
    if (place === -1) throw new RangeError(`No "${name}" is in the hand`);
    this.items.splice(place, 1);
  }

  public points(): number {
    return this.items.reduce((total, card) => total + card.points, 0);
  }
}
