import type { Matchup } from '../cards/Element.js';
import { Pokemon } from '../cards/Pokemon.js';
import type { Fighter } from '../powers/Fighter.js';
import { PoweredReferee } from '../powers/PoweredReferee.js';
import type { Referee } from '../table/Referee.js';
import { type Affinity, affinityOf, elementOf } from './Affinity.js';
import type { CardFace, TraitsFace } from './CardFace.js';
import { effectSnapshots, powerSnapshot, restoreFighter } from './cardSnapshots.js';
import { SealedTraits } from './SealedTraits.js';
import type { EffectSnapshot, PowerSnapshot } from './Snapshot.js';

/**
 * Stands before a Pokémon, and only answers questions. `readonly` and `private` stop at the compiler:
 * it takes `#` fields and a frozen object to stop a strategy written in plain JavaScript.
 */
export class SealedCard implements CardFace {
  public readonly name: string;
  public readonly attack: number;
  public readonly maxHealth: number;
  readonly #fighter: Fighter;
  readonly #referee: Referee;
  #traits: TraitsFace | null = null;

  public constructor(fighter: Fighter, referee: Referee) {
    this.name = fighter.pokemon.name;
    this.attack = fighter.pokemon.attack;
    this.maxHealth = fighter.pokemon.maxHealth;
    this.#fighter = fighter;
    this.#referee = referee;
    Object.freeze(this);
  }

  public get affinity(): Affinity {
    return affinityOf(this.#fighter.traits.element());
  }

  public get health(): number {
    return this.#fighter.pokemon.health;
  }

  public get attacksMade(): number {
    return this.#fighter.pokemon.attacksMade;
  }

  public get power(): PowerSnapshot | null {
    return powerSnapshot(this.#fighter);
  }

  public get effects(): EffectSnapshot[] {
    return effectSnapshots(this.#fighter);
  }

  public get traits(): TraitsFace {
    return (this.#traits ??= new SealedTraits(this.#fighter));
  }

  public canAttack(): boolean {
    return this.#referee.isReady(this.#fighter.pokemon);
  }

  public canReach(target: CardFace): boolean {
    return this.#fighter.canReach(this.#fighterOf(target));
  }

  public matchupAgainst(target: CardFace): Matchup {
    return this.#fighter.matchupAgainst(this.#fighterOf(target));
  }

  public damageAgainst(target: CardFace): number {
    // The referee of Phase 2 would only look these two fighters up, and ask them.
    const isPhase1 = !(this.#referee instanceof PoweredReferee);
    return isPhase1 && #referee in target && target.#referee === this.#referee
      ? this.#referee.damage(this.#fighter.pokemon, target.#fighter.pokemon)
      : this.#fighter.damageAgainst(this.#fighterOf(target));
  }

  /** What `JSON.stringify` and `console.log` show: the figures are behind accessors, which they would skip. */
  public toJSON(): object {
    const { name, affinity, attack, maxHealth, health, power, effects } = this;
    return { name, affinity, attack, maxHealth, health, power, effects };
  }

  public [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }

  /** A target may be a card of another game, or one that a strategy made up. */
  #fighterOf(card: CardFace): Fighter {
    if (#fighter in card) return card.#fighter;
    const pokemon = new Pokemon(card.name, elementOf(card.affinity), card.maxHealth, card.attack);
    return restoreFighter(pokemon, { effects: card.effects });
  }
}
