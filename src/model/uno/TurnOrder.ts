import type { Seat } from '../core/Seat.js';
import type { ReadonlyTurnOrder } from './ReadonlyTurnOrder.js';
import type { Direction, OrderSnapshot } from './Snapshot.js';

/** Whose turn it is: a cursor on the seats, and a direction that is added to it. */
export class TurnOrder implements ReadonlyTurnOrder {
  private turnNumber: number;
  private cursor: Seat;
  private step: Direction;

  public constructor(
    public readonly seats: number,
    snapshot: OrderSnapshot,
  ) {
    this.turnNumber = snapshot.turn;
    this.cursor = snapshot.activeSeat;
    this.step = snapshot.direction;
  }

  /** Counted over the whole game. */
  public get turn(): number {
    return this.turnNumber;
  }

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
    this.turnNumber++;
  }

  public snapshot(): OrderSnapshot {
    return { turn: this.turnNumber, activeSeat: this.cursor, direction: this.step };
  }
}
