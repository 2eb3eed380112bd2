import type { Seat } from '../../core/Seat.js';

/** A finished round. A blocked one has no winner. */
export type RoundRecord = Readonly<{ winner: Seat | null; points: number }>;

/** The finished rounds. Scores, the number of the round and its dealer all follow from them. */
export class ScoreSheet {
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
    return this.records.reduce((total, round) => total + (round.winner === seat ? round.points : 0), 0);
  }

  public record(round: RoundRecord): void {
    this.records = [...this.records, round];
  }
}
