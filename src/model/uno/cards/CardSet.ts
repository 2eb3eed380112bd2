import { CompositeEffect } from '../effects/CompositeEffect.js';
import type { Effect } from '../effects/Effect.js';
import { Card } from './Card.js';
import type { CardSymbol } from './CardSymbol.js';
import { type CardName, FACES } from './faces.js';

/** The effect of each symbol that has one. */
export type Recipes = Readonly<Partial<Record<CardSymbol, Effect>>>;

const NO_EFFECT = new CompositeEffect([]);

/** The cards of one match, each with the effect that the rules of that match give to its symbol. */
export class CardSet {
  /** @composition */
  private readonly cards = new Map<CardName, Card>();

  public constructor(recipes: Recipes) {
    for (const [name, { colour, symbol }] of FACES)
      this.cards.set(name, new Card(colour, symbol, recipes[symbol] ?? NO_EFFECT));
  }

  public named(name: CardName): Card {
    const card = this.cards.get(name);
    if (card === undefined) throw new RangeError(`No card is named "${name}"`);
    return card;
  }

  public allNamed(names: readonly CardName[]): Card[] {
    return names.map((name) => this.named(name));
  }
}
