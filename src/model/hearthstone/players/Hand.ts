import type { Card } from '../cards/Card.js';
import type { CardName } from '../names.js';

/** The cards that a player holds. There is no limit on their number, nor on the copies of one. */
export class Hand {
  /** @composition */
  private readonly held: Card[] = [];

  public get cards(): readonly Card[] {
    return this.held;
  }

  public find(name: CardName): Card | undefined {
    return this.held.find((card) => card.name === name);
  }

  /** One copy of each kind of card. */
  public kinds(): Card[] {
    return this.held.filter((card) => this.find(card.name) === card);
  }

  public add(cards: readonly Card[]): void {
    this.held.push(...cards);
  }

  /** Takes out one copy of a card that it holds. */
  public take(name: CardName): Card {
    const card = this.find(name);
    if (card === undefined) throw new RangeError(`No "${name}" is in the hand`);
    this.held.splice(this.held.indexOf(card), 1);
    return card;
  }
}
