import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import type { Play } from '../effects/Effect.js';

/** A card that has left a hand and has not yet had its effect: it may still be challenged. */
export class PendingPlay implements Play {
  private addedDraws: number = 0;

  public constructor(
    public readonly card: Card,
    public readonly colour: Colour | null,
    /** The size of its player's hand just after: a challenge does not judge the cards drawn since. */
    public readonly cardsLeft: number,
    private catchers: number,
  ) {}

  /** The card as the table sees it, in its named colour. */
  public get shown(): Card {
    return this.card.withColour(this.colour);
  }

  public get extraDraws(): number {
    return this.addedDraws;
  }

  /** The opponents who may still point out a forgotten call. */
  public get catchersLeft(): number {
    return this.catchers;
  }

  public addDraws(count: number): void {
    this.addedDraws += count;
  }

  public leaveCatchers(catchersLeft: number): void {
    this.catchers = catchersLeft;
  }
}
