import type { ServiceIdentifier } from 'inversify';
import type { Chance } from '../../core/Chance.js';
import type { Card } from '../cards/Card.js';
import { MinionCard } from '../cards/MinionCard.js';
import { type CardName, COMMON_CARDS, type HeroName } from '../names.js';
import type { HeroPower } from './HeroPower.js';

/**
 * A hero keeps no data of a game, so both players may pick the same one. `Own` names its three own cards.
 *
 * @pattern FactoryMethod Creator
 * Holds the rule of the draw, and leaves it to each hero to make its own cards and its power.
 */
export abstract class Hero<Own extends CardName = CardName> {
  public abstract readonly name: HeroName;
  public abstract readonly ownCards: readonly Own[];

  /** A factory method. */
  public abstract createOwnCard(name: Own): Card;

  /** A factory method. */
  public abstract createPower(): HeroPower;

  /** The eight kinds of card that this hero can hold. */
  public cardNames(): CardName[] {
    return [...COMMON_CARDS, ...this.ownCards];
  }

  /** The deck is endless: each kind has the same chance at every draw. */
  public drawCard(chance: Chance): Card {
    return this.createCard(chance.pick(this.cardNames()));
  }

  public createCard(name: CardName): Card {
    const common = COMMON_CARDS.find((card) => card === name);
    if (common !== undefined) return new MinionCard(common);
    const own = this.ownCards.find((card) => card === name);
    if (own === undefined) throw new RangeError(`The ${this.name} has no card named "${name}"`);
    return this.createOwnCard(own);
  }
}

/** The token of the heroes: Inversify hands over all that are bound to it. */
export const HERO: ServiceIdentifier<Hero> = Symbol.for('Hero');
