import type { Colour } from '../../cards/Colour.js';
import { Player } from '../../players/Player.js';
import { REMEMBERED_DRAWS } from '../figures.js';

/** A seat of the full game. Its moves come as data, through the contract of the games, so it is asked nothing. */
export class SeatedPlayer extends Player {
  /** What everyone saw of the latest draws: the colour that was not followed, or `null` for a penalty card. */
  public drewOn: readonly (Colour | null)[] = [];

  public readonly chooseCard: () => never = neverAsked;
  public readonly chooseColour: () => never = neverAsked;
  public readonly wantsToCatch: () => never = neverAsked;
  public readonly wantsToChallenge: () => never = neverAsked;

  public remember(count: number, colour: Colour | null): void {
    this.drewOn = [...this.drewOn, ...new Array<Colour | null>(count).fill(colour)].slice(-REMEMBERED_DRAWS);
  }
}

function neverAsked(): never {
  throw new Error("A seat's moves come through `play`");
}
