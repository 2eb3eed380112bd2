import type { Card } from './Card.js';
import { CardCollection } from './CardCollection.js';
import type { CardName } from './faces.js';

export class Hand extends CardCollection<Card> {
  public find(name: CardName): Card | undefined {
    return this.items.find((card) => card.name === name);
  }

  /** UNO is called with the last card but one. */
  public isCallDue(): boolean {
    return this.size === 2;
  }

  public points(): number {
    return this.items.reduce((total, card) => total + card.points, 0);
  }

  public remove(name: CardName): void {
    const card = this.find(name);
    if (card === undefined) throw new RangeError(`No "${name}" is in the hand`);
    this.items.splice(this.items.lastIndexOf(card), 1);
  }
}
