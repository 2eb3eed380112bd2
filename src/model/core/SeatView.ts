import type { Audience } from './Audience.js';
import type { Seat } from './Seat.js';

/**
 * The read-only face of a game: what one audience may see now. Each game adds its own board to it, and may add an
 * `imagine(random)` that gives a playable copy of the game with the hidden cards drawn afresh.
 */
export interface SeatView {
  readonly audience: Audience;
  readonly turn: number;
  readonly seatToAct: Seat;

  /** It shows hidden cards for the time of a choice, of which no event tells. */
  readonly isPeeking?: boolean;
}
