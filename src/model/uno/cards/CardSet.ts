import { NO_EFFECT } from '../effects/CompositeEffect.js';
import type { Effect } from '../effects/Effect.js';
import { Card } from './Card.js';
import type { CardSymbol } from './CardSymbol.js';
import { BOX, type CardName, FACES } from './faces.js';

/** The effect of each symbol that has one. */
export type EffectsBySymbol = Readonly<Partial<Record<CardSymbol, Effect>>>;

/** The cards of one game, each with the effect that its rules give to its symbol. Twins are one object. */
export class CardSet {
  /** @composition */
  private readonly cards: Map<CardName, Card> = new Map();

  public constructor(effects: EffectsBySymbol) {
    for (const [name, face] of FACES)
      this.cards.set(name, new Card(face.colour, face.symbol, effects[face.symbol] ?? NO_EFFECT));
  }

  public named(name: CardName): Card {
    const card = this.cards.get(name);
    if (card === undefined) throw new RangeError(`No card is named "${name}"`);
    return card;
  }

  /** All 108. */
  public box(): Card[] {
    return BOX.map((name) => this.named(name));
  }
}
