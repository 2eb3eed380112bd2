import type { CardSymbol } from './CardSymbol.js';
import type { Colour } from './Colour.js';
import type { CardName, Face } from './faces.js';

/** A card as views and strategies get it: they can ask what it does, and cannot apply its effect. */
export interface ReadonlyCard {
  readonly name: CardName;

  /** `null` for a wild card whose colour is not named. */
  readonly colour: Colour | null;
  readonly symbol: CardSymbol;
  readonly points: number;

  isNumber(): boolean;
  isWild(): boolean;

  hasEffect(): boolean;

  /** Whether the next player misses a turn. */
  skips(): boolean;

  /** The cards that it makes the next player draw. */
  penalty(): number;

  /** A wild card that makes someone draw is meant for a player who lacks the colour: it can be a bluff. */
  isRestricted(): boolean;
  matches(top: Face): boolean;

  /** A wild card takes the colour named for it, and loses it with `null`. Other cards keep their own. */
  withColour(colour: Colour | null): ReadonlyCard;
}
