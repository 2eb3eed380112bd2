import { DiscardPile } from '../../table/DiscardPile.js';

/** A simulation has many boards at once, and each has its own piles. */
export class OwnDiscardPile extends DiscardPile {
  public static create(): DiscardPile {
    return new OwnDiscardPile();
  }
}
