import type { Element } from '../../cards/Element.js';
import type { Traits } from './Traits.js';

/**
 * @pattern Decorator Decorator
 * Wraps a Pokémon's traits and passes every question on: an effect overrides one answer, and so effects stack.
 */
export abstract class Effect implements Traits {
  /** The name of the power that causes it. */
  public abstract readonly power: string;

  public constructor(
    /** @aggregation */
    private inner: Traits,
    /** It ends with this turn. By default, it lasts as long as its bearer. */
    public readonly lastTurn: number = Infinity,
  ) {}

  public element(): Element {
    return this.inner.element();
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

  public effects(): Effect[] {
    return [...this.inner.effects(), this];
  }

  /** As in a linked list: an effect that is over gives its place to what it wraps. */
  public without(isOver: (effect: Effect) => boolean): Traits {
    this.inner = this.inner.without(isOver);
    return isOver(this) ? this.inner : this;
  }

  /** Whether it ends when the Pokémon of this name is eliminated. */
  public endsWith(_name: string): boolean {
    return false;
  }
}
