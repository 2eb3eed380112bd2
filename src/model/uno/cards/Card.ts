import { NO_EFFECT } from '../effects/CompositeEffect.js';
import type { Effect } from '../effects/Effect.js';
import type { CardSymbol } from './CardSymbol.js';
import type { Colour } from './Colour.js';
import { type CardName, type Face, nameOf, PRINTINGS } from './faces.js';
import type { ReadonlyCard } from './ReadonlyCard.js';

/**
 * The only type of card: a +4 differs from a 5 by its effect, and not by its class. A card never changes.
 *
 * @pattern Composite Client
 * Holds one effect, and never knows whether that is a single one or a combination.
 */
export class Card implements ReadonlyCard {
  public readonly name: CardName;

  public constructor(
    public readonly colour: Colour | null,
    public readonly symbol: CardSymbol,
    /** @aggregation */
    public readonly effect: Effect,
  ) {
    this.name = nameOf(this);
  }

  public get points(): number {
    return PRINTINGS[this.symbol].points;
  }

  public isNumber(): boolean {
    return PRINTINGS[this.symbol].family === 'number';
  }

  public isWild(): boolean {
    return PRINTINGS[this.symbol].family === 'wild';
  }

  public hasEffect(): boolean {
    return this.effect !== NO_EFFECT;
  }

  public skips(): boolean {
    return this.effect.skips();
  }

  public penalty(): number {
    return this.effect.penalty();
  }

  /** The +4: it is meant for a player who lacks the colour, so it can be a bluff. */
  public isRestricted(): boolean {
    return this.isWild() && this.penalty() > 0;
  }

  public matches(top: Face): boolean {
    return this.isWild() || this.colour === top.colour || this.symbol === top.symbol;
  }

  public withColour(colour: Colour | null): Card {
    return this.isWild() ? new Card(colour, this.symbol, this.effect) : this;
  }
}
