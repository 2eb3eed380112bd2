import { DrawPile } from '../../table/DrawPile.js';

/** A simulation has many boards at once, and each has its own piles. */
export class OwnDrawPile extends DrawPile {
  public static create(): DrawPile {
    return new OwnDrawPile();
  }
}
