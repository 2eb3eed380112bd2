import type { Element } from '../../cards/Element.js';
import type { Effect } from './Effect.js';
import type { Traits } from './Traits.js';

/**
 * @pattern Decorator ConcreteComponent
 * A Pokémon that bears no effect: with these answers, it fights as in Phase 1.
 */
export class InnateTraits implements Traits {
  public constructor(private readonly birthElement: Element) {}

  public element(): Element {
    return this.birthElement;
  }

  public attackFactor(): number {
    return 1;
  }

  public damageBonus(): number {
    return 0;
  }

  public damageDivisor(): number {
    return 1;
  }

  public armour(): number {
    return 0;
  }

  public plays(): number {
    return 1;
  }

  public canPlay(): boolean {
    return true;
  }

  public canBeAttackedBy(): boolean {
    return true;
  }

  public healing(): number {
    return 0;
  }

  public poison(): number {
    return 0;
  }

  public holdsSlot(): boolean {
    return false;
  }

  public effects(): Effect[] {
    return [];
  }

  public without(): Traits {
    return this;
  }
}
