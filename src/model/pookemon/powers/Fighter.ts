import type { Matchup } from '../cards/Element.js';
import type { Pokemon } from '../cards/Pokemon.js';
import type { Effect } from './effects/Effect.js';
import { InnateTraits } from './effects/InnateTraits.js';
import type { Traits } from './effects/Traits.js';
import type { HeldPower } from './HeldPower.js';

/**
 * A Pokémon, with what Phase 2 writes beside its card: its power and its effects.
 *
 * @pattern Decorator Client
 * Has the one damage formula and asks its traits for the terms, so bonuses add up in any order.
 */
export class Fighter {
  /** @composition */
  private decorated: Traits;

  public constructor(
    public readonly pokemon: Pokemon,
    private heldPower: HeldPower | null = null,
  ) {
    this.decorated = new InnateTraits(pokemon.element);
  }

  public get held(): HeldPower | null {
    return this.heldPower;
  }

  public get traits(): Traits {
    return this.decorated;
  }

  public hold(power: HeldPower | null): void {
    this.heldPower = power;
  }

  /** The effect wraps the present traits, and takes their place. */
  public bear(effect: Effect): void {
    this.decorated = effect;
  }

  public endEffects(isOver: (effect: Effect) => boolean): void {
    this.decorated = this.decorated.without(isOver);
  }

  public isWounded(): boolean {
    return this.pokemon.health < this.pokemon.maxHealth;
  }

  public isReady(): boolean {
    return this.traits.canPlay() && this.pokemon.attacksMade < this.traits.plays();
  }

  public canReach(target: Fighter): boolean {
    return target.traits.canBeAttackedBy(this.pokemon.name);
  }

  public matchupAgainst(target: Fighter): Matchup {
    return this.traits.element().matchupAgainst(target.traits.element());
  }

  public damageAgainst(target: Fighter): number {
    const attack = this.pokemon.attack * this.traits.attackFactor();
    const bonus = this.traits.element().bonusAgainst(target.traits.element()) + this.traits.damageBonus();
    const dealt = Math.floor((attack + bonus) / this.traits.damageDivisor());
    return Math.max(0, dealt - target.traits.armour());
  }
}
