import type { GameResult } from '../../../model/core/GameResult.js';

/** The running totals of a simulation. It keeps no game, so its size does not grow with their number. */
export class Tally {
  public readonly wins: number[];
  public games = 0;
  public draws = 0;
  public firstPlayerWins = 0;
  private readonly totals = new Map<string, number>();

  public constructor(seats: number) {
    this.wins = new Array<number>(seats).fill(0);
  }

  public add({ winner, firstSeat, measures }: GameResult): void {
    this.games++;
    if (winner === null) this.draws++;
    else this.wins[winner] = (this.wins[winner] ?? 0) + 1;
    if (winner === firstSeat) this.firstPlayerWins++;
    for (const [name, value] of Object.entries(measures))
      this.totals.set(name, (this.totals.get(name) ?? 0) + value);
  }

  public means(): Record<string, number> {
    return Object.fromEntries(
      [...this.totals].map(([name, total]) => [name, Number((total / this.games).toFixed(3))]),
    );
  }
}
