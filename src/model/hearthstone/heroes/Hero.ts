import type { ServiceIdentifier } from 'inversify';
import type { Random } from '../../core/Random.js';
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

  public static named(name: HeroName, heroes: readonly Hero[]): Hero {
    const hero = heroes.find((candidate) => candidate.name === name);
    if (hero === undefined) throw new RangeError(`No hero is named "${name}"`);
    return hero;
  }

  /** A factory method. */
  public abstract createOwnCard(name: Own): Card;

  /** A factory method. */
  public abstract createPower(): HeroPower;

  /** The eight kinds of card that this hero can hold. */
  public cardNames(): CardName[] {
    return [...COMMON_CARDS, ...this.ownCards];
  }

  /** The deck is endless: each kind has the same chance at every draw. */
  public drawCard(random: Random): Card {
    return this.createCard(random.pick(this.cardNames()));
  }

  public createCard(name: CardName): Card {
    const common = COMMON_CARDS.find((card) => card === name);
    if (common !== undefined) return new MinionCard(common);
    const own = this.ownCards.find((card) => card === name);
    if (own === undefined) throw new RangeError(`The ${this.name} has no card named "${name}"`);
    return this.createOwnCard(own);
  }
}

export const HERO: ServiceIdentifier<Hero> = Symbol.for('Hero');
