import type { GameResult } from '../core/GameResult.js';
import type { Seat } from '../core/Seat.js';

/** A finished round. A blocked one has no winner. */
export type RoundRecord = Readonly<{ winner: Seat | null; points: number }>;

/** The finished rounds. Scores, the number of the round and its dealer all follow from them. */
export class ScoreSheet {
  /** Who began the first round, which also depends on the first card. */
  public firstSeat: Seat = 0;
  private records: readonly RoundRecord[] = [];

  public constructor(
    private readonly seats: number,
    public readonly firstDealer: Seat,
  ) {}

  public get rounds(): readonly RoundRecord[] {
    return this.records;
  }

  /** The round being played, counted from 1. */
  public get round(): number {
    return this.records.length + 1;
  }

  /** The deal moves one seat clockwise each round. */
  public get dealer(): Seat {
    return (this.firstDealer + this.records.length) % this.seats;
  }

  public scoreOf(seat: Seat): number {
    return this.records.reduce((total, { winner, points }) => total + (winner === seat ? points : 0), 0);
  }

  public record(round: RoundRecord): void {
    this.records = [...this.records, round];
  }

  /** Only one player scores in a round, so whoever won the last one has won the game. */
  public result(turns: number): GameResult {
    const winner = this.records.at(-1)?.winner ?? null;
    return {
      winner,
      firstSeat: this.firstSeat,
      measures: { rounds: this.records.length, turns, points: winner === null ? 0 : this.scoreOf(winner) },
    };
  }
}
