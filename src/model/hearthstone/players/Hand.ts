import type { Card } from '../cards/Card.js';
import type { CardName } from '../names.js';

/** The cards that a player holds. There is no limit on their number, nor on the copies of one. */
export class Hand {
  /** @composition */
  private readonly held: Card[] = [];

  public get cards(): readonly Card[] {
    return this.held;
  }

  /** A name is enough: the copies of a card are all alike. */
  public find(name: CardName): Card | null {
    return this.held.find((card) => card.name === name) ?? null;
  }

  public add(card: Card): void {
    this.held.push(card);
  }

  public remove(card: Card): void {
    this.held.splice(this.held.indexOf(card), 1);
  }
}
