import { MAX_MANA } from '../figures.js';
import type { Refusal } from '../Refusal.js';

/** What a player can still spend this turn. */
export class Mana {
  private unspent: number = 0;
  private crystals: number = 0;

  public get left(): number {
    return this.unspent;
  }

  public get max(): number {
    return this.crystals;
  }

  /** One crystal more, up to ten, and all of them full. What was not spent is lost. */
  public startTurn(): void {
    this.crystals = Math.min(this.crystals + 1, MAX_MANA);
    this.unspent = this.crystals;
  }

  /** What keeps the player from paying this cost, if anything. */
  public refusalToPay(cost: number): Refusal | null {
    return cost > this.unspent ? { kind: 'not-enough-mana', cost, mana: this.unspent } : null;
  }

  public spend(cost: number): void {
    this.unspent -= cost;
  }
}
