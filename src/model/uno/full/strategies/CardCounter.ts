import type { Colour } from '../../cards/Colour.js';
import { type Face, faceOf } from '../../cards/faces.js';
import { boxName, boxWithout } from '../box.js';
import type { Side } from '../Side.js';
import type { UnoSeatView } from '../UnoSeatView.js';

/** What a player with a good memory can tell of a rival's hand, from public facts alone. */
export class CardCounter {
  private readonly unseen: readonly Face[];

  public constructor(
    view: UnoSeatView,
    private readonly rival: Side,
  ) {
    const seen = [...view.hand, ...view.discards].map(({ name }) => boxName(name));
    this.unseen = boxWithout(seen).map(faceOf);
  }

  /** Whoever drew on a colour had none of it: only the cards drawn since can be of that colour. */
  public mayHold(colour: Colour | null): number {
    const { drewOn, handSize } = this.rival;
    const latest = drewOn.lastIndexOf(colour);
    return latest === -1 ? handSize : Math.min(handSize, drewOn.length - 1 - latest);
  }

  /** The chance that the rival has neither the colour nor the symbol of this card. */
  public chanceOfBlocking({ colour, symbol }: Face): number {
    const byColour = this.shareOf((face) => face.colour === colour);
    const bySymbol = this.shareOf((face) => face.symbol === symbol && face.colour !== colour);
    return (1 - byColour) ** this.mayHold(colour) * (1 - bySymbol) ** this.rival.handSize;
  }

  private shareOf(isWanted: (face: Face) => boolean): number {
    return this.unseen.filter(isWanted).length / Math.max(1, this.unseen.length);
  }
}
