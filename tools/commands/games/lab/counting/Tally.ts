import type { GameResult } from '../../../../../src/model/core/GameResult.js';
import type { Seat } from '../../../../../src/model/core/Seat.js';
import { Distribution, type Spread } from './Distribution.js';
import { rounded } from './statistics.js';

/** The fields of a tally without its methods, which is how it arrives from another thread. */
export type Totals = Readonly<Pick<Tally, 'wins' | 'firstSetbacks' | 'games' | 'draws' | 'firstPlayerWins'>> &
  Readonly<{ measures: ReadonlyMap<string, Spread> }>;

/** The running totals of a simulation. It keeps no game, so its size does not grow with their number. */
export class Tally {
  public readonly wins: number[];

  /** By seat, the seed of the first game that it did not win. */
  public readonly firstSetbacks: (number | null)[];
  public games = 0;
  public draws = 0;
  public firstPlayerWins = 0;

  /** @composition */
  public readonly measures = new Map<string, Distribution>();
  private forfeited = 0;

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
    for (const [name, value] of Object.entries(measures)) this.distributionOf(name).add(value, seed);
  }

  /** Games that were not played to their end. They have no measures. */
  public addForfeits(winner: Seat | null, count: number): void {
    this.games += count;
    this.forfeited += count;
    if (winner !== null) this.wins[winner] = (this.wins[winner] ?? 0) + count;
  }

  /** Counts the games that come after its own, as if each had been added. */
  public merge(later: Totals): void {
    this.games += later.games;
    this.draws += later.draws;
    this.firstPlayerWins += later.firstPlayerWins;
    for (const [seat, wins] of later.wins.entries()) this.wins[seat] = (this.wins[seat] ?? 0) + wins;
    for (const [seat, seed] of later.firstSetbacks.entries()) this.firstSetbacks[seat] ??= seed;
    for (const [name, spread] of later.measures) this.distributionOf(name).merge(spread);
  }

  public means(): Record<string, number> {
    const played = this.games - this.forfeited;
    const meanOf = ({ thousandths }: Spread): number => rounded(thousandths / 1000 / played, 3);
    return Object.fromEntries([...this.measures].map(([name, spread]) => [name, meanOf(spread)]));
  }

  private distributionOf(measure: string): Distribution {
    const distribution = this.measures.get(measure) ?? new Distribution();
    this.measures.set(measure, distribution);
    return distribution;
  }
}
