import type { Effect, Traits } from './Traits.js';

/**
 * @pattern Decorator ConcreteComponent
 * A minion with no special effect: the two figures printed on its card, and the ordinary rules.
 */
export class PrintedTraits implements Traits {
  public constructor(
    private readonly printedAttack: number,
    public readonly maxHealth: number,
  ) {}

  public attack(): number {
    return this.printedAttack;
  }

  public aura(): number {
    return 0;
  }

  public mustBeAttackedFirst(): boolean {
    return false;
  }

  public waitsOnArrival(): boolean {
    return true;
  }

  public afterDealing(): void {
    // Ordinary damage has no sequel.
  }

  public effects(): readonly Effect[] {
    return [];
  }
}
