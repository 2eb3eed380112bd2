import type { Seat } from '../core/Seat.js';
import type { Direction } from './Snapshot.js';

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
