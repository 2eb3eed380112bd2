import type { Life } from '../Life.js';
import type { Effect, Traits } from './Traits.js';

/**
 * @pattern Decorator Decorator
 * Wraps a minion's traits and passes every question on, so that each effect only writes the answer it changes.
 */
export abstract class Enchantment implements Traits {
  protected abstract readonly effect: Effect;

  public constructor(
    /** @composition */
    private readonly inner: Traits,
  ) {}

  public get maxHealth(): number {
    return this.inner.maxHealth;
  }

  public attack(): number {
    return this.inner.attack();
  }

  public aura(): number {
    return this.inner.aura();
  }

  public mustBeAttackedFirst(): boolean {
    return this.inner.mustBeAttackedFirst();
  }

  public waitsOnArrival(): boolean {
    return this.inner.waitsOnArrival();
  }

  public afterDealing(damage: number, hero: Life): void {
    this.inner.afterDealing(damage, hero);
  }

  public effects(): readonly Effect[] {
    return [...this.inner.effects(), this.effect];
  }
}
