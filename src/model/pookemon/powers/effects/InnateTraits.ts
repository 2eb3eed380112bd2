import type { Affinity } from '../../Affinity.js';
import type { Traits } from './Traits.js';

/**
 * @pattern Decorator ConcreteComponent
 * A Pokémon that bears no effect: these answers give the rules of Phase 1.
 */
export class InnateTraits implements Traits {
  public constructor(private readonly element: Affinity) {}

  public affinity(): Affinity {
    return this.element;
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
}
