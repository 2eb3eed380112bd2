/** What a player can still spend this turn. */
export class Mana {
  public static readonly MAX: number = 10;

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
    this.crystals = Math.min(this.crystals + 1, Mana.MAX);
    this.unspent = this.crystals;
  }

  public canPay(cost: number): boolean {
    return cost <= this.unspent;
  }

  public spend(cost: number): void {
    this.unspent -= cost;
  }
}
