import type { Seat } from './Seat.js';

export interface GameResult {
  /** `null` for a draw. */
  readonly winner: Seat | null;
  readonly firstSeat: Seat;

  /** The game's own figures, such as its number of turns. A simulation reports their means. */
  readonly measures: Readonly<Record<string, number>>;
}
