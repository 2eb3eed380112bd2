import type { Card } from './Card.js';
import { CardCollection } from './CardCollection.js';
import type { CardName } from './faces.js';

export class Hand extends CardCollection<Card> {
  public find(name: CardName): Card | undefined {
    return this.items.find((card) => card.name === name);
  }

  /** Twins count once. */
  public distinctCards(): Card[] {
    return this.items.filter(
      (card, index) => this.items.findIndex(({ name }) => name === card.name) === index,
    );
  }

  public remove(name: CardName): void {
    const card = this.find(name);
    if (card === undefined) throw new RangeError(`No "${name}" is in the hand`);
    this.items.splice(this.items.lastIndexOf(card), 1);
  }

  public points(): number {
    return this.items.reduce((total, card) => total + card.points, 0);
  }
}
