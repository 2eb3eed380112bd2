import type { Affinity } from '../../Affinity.js';
import type { Traits } from './Traits.js';

/**
 * @pattern Decorator Decorator
 * Wraps a Pokémon's traits and passes every question on: an effect overrides one answer, and so effects stack.
 */
export abstract class Effect implements Traits {
  public constructor(
    /** @aggregation */
    private readonly inner: Traits,
    /** The other Pokémon that the effect is about, if there is one. */
    protected readonly against?: string,
  ) {}

  public affinity(): Affinity {
    return this.inner.affinity();
  }

  public attackFactor(): number {
    return this.inner.attackFactor();
  }

  public damageBonus(): number {
    return this.inner.damageBonus();
  }

  public damageDivisor(): number {
    return this.inner.damageDivisor();
  }

  public armour(): number {
    return this.inner.armour();
  }

  public plays(): number {
    return this.inner.plays();
  }

  public canPlay(): boolean {
    return this.inner.canPlay();
  }

  public canBeAttackedBy(attacker: string): boolean {
    return this.inner.canBeAttackedBy(attacker);
  }

  public healing(): number {
    return this.inner.healing();
  }

  public poison(): number {
    return this.inner.poison();
  }

  public holdsSlot(): boolean {
    return this.inner.holdsSlot();
  }
}
