import type { GameResult } from '../../../model/core/GameResult.js';
import { Distribution } from './Distribution.js';
import { rounded } from './statistics.js';

/** The running totals of a simulation. It keeps no game, so its size does not grow with their number. */
export class Tally {
  public readonly wins: number[];

  /** By seat, the seed of the first game that it did not win. */
  public readonly firstSetbacks: (number | null)[];
  public games = 0;
  public draws = 0;
  public firstPlayerWins = 0;

  /** @composition */
  private readonly measures = new Map<string, Distribution>();

  public constructor(seats: number) {
    this.wins = new Array<number>(seats).fill(0);
    this.firstSetbacks = new Array<number | null>(seats).fill(null);
  }

  public add({ winner, firstSeat, measures }: GameResult, seed: number): void {
    this.games++;
    if (winner === null) this.draws++;
    else this.wins[winner] = (this.wins[winner] ?? 0) + 1;
    if (winner === firstSeat) this.firstPlayerWins++;
    for (const seat of this.wins.keys()) if (seat !== winner) this.firstSetbacks[seat] ??= seed;
    for (const [name, value] of Object.entries(measures)) {
      const distribution = this.measures.get(name);
      if (distribution) distribution.add(value, seed);
      else this.measures.set(name, new Distribution(value, seed));
    }
  }

  public means(): Record<string, number> {
    return Object.fromEntries(
      [...this.measures].map(([name, { total }]) => [name, rounded(total / this.games, 3)]),
    );
  }

  /** `undefined` until a game has given that measure. */
  public distributionOf(measure: string): Distribution | undefined {
    return this.measures.get(measure);
  }
}
