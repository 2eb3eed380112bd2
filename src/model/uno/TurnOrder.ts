import type { Seat } from '../core/Seat.js';
import type { Direction, ReadonlyTurnOrder } from './ReadonlyTurnOrder.js';

/** Whose turn it is: a cursor on the seats, and a direction that is added to it. */
export class TurnOrder implements ReadonlyTurnOrder {
  public constructor(
    public readonly seats: number,
    private cursor: Seat = 0,
    private step: Direction = 1,
  ) {}

  public get activeSeat(): Seat {
    return this.cursor;
  }

  public get direction(): Direction {
    return this.step;
  }

  public get nextSeat(): Seat {
    return this.seatAfter(this.cursor, 1);
  }

  public seatAfter(seat: Seat, places: number): Seat {
    return (seat + places * this.step + this.seats) % this.seats;
  }

  /** A round starts clockwise from its dealer. */
  public startFrom(dealer: Seat): void {
    this.cursor = dealer;
    this.step = 1;
  }

  public reverse(): void {
    this.step = this.step === 1 ? -1 : 1;
  }

  public skip(): void {
    this.cursor = this.nextSeat;
  }

  public giveTurnTo(seat: Seat): void {
    this.cursor = seat;
  }
}
