import { itemAt } from '../../core/lists.js';

/** What a hand, the draw pile and the discard pile have in common: cards, in the order in which they came. */
export abstract class CardCollection<Item> {
  public constructor(
    /** @aggregation */
    protected items: Item[] = [],
  ) {}

  public get cards(): readonly Item[] {
    return this.items;
  }

  public get size(): number {
    return this.items.length;
  }

  /** The card that came last: the top of a pile, or the card just drawn. */
  public get last(): Item {
    return itemAt(this.items, this.items.length - 1);
  }

  public add(card: Item): void {
    this.items.push(card);
  }

  public replaceWith(cards: readonly Item[]): void {
    this.items = [...cards];
  }
}
