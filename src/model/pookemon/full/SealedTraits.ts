import type { Fighter } from '../powers/Fighter.js';
import { type Affinity, affinityOf } from './Affinity.js';
import type { TraitsFace } from './CardFace.js';

/** Passes each question on to a Pokémon's traits, and gives no way to the effects themselves. */
export class SealedTraits implements TraitsFace {
  readonly #fighter: Fighter;

  public constructor(fighter: Fighter) {
    this.#fighter = fighter;
    Object.freeze(this);
  }

  public affinity(): Affinity {
    return affinityOf(this.#fighter.traits.element());
  }

  public attackFactor(): number {
    return this.#fighter.traits.attackFactor();
  }

  public damageBonus(): number {
    return this.#fighter.traits.damageBonus();
  }

  public damageDivisor(): number {
    return this.#fighter.traits.damageDivisor();
  }

  public armour(): number {
    return this.#fighter.traits.armour();
  }

  public plays(): number {
    return this.#fighter.traits.plays();
  }

  public canPlay(): boolean {
    return this.#fighter.traits.canPlay();
  }

  public canBeAttackedBy(attacker: string): boolean {
    return this.#fighter.traits.canBeAttackedBy(attacker);
  }

  public healing(): number {
    return this.#fighter.traits.healing();
  }

  public poison(): number {
    return this.#fighter.traits.poison();
  }

  public holdsSlot(): boolean {
    return this.#fighter.traits.holdsSlot();
  }
}
