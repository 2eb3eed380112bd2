import type { Seat } from '../../core/Seat.js';
import type { BoardEvent } from '../BoardEvent.js';
import type { Colour } from '../cards/Colour.js';
import type { TurnOrder } from '../TurnOrder.js';

/** The board, as far as an effect may touch it. */
export interface Table {
  readonly order: TurnOrder;

  nameColour(colour: Colour): void;
  penalise(seat: Seat, count: number): void;
  announce(event: BoardEvent): void;
}
