import type { Seat } from '../core/Seat.js';

/** 1 is clockwise. It is added to the cursor. */
export type Direction = 1 | -1;

/** The order of play as views and strategies get it. */
export interface ReadonlyTurnOrder {
  readonly seats: number;

  /** Whose turn it is, which is not always who must act. */
  readonly activeSeat: Seat;
  readonly nextSeat: Seat;
  readonly direction: Direction;

  /** So many places further in the direction of play, or back if negative. */
  seatAfter(seat: Seat, places: number): Seat;
}
