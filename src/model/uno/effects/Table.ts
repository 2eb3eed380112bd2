import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import type { TurnOrder } from '../TurnOrder.js';
import type { UnoEvent } from '../UnoEvent.js';

/** The board, as far as an effect may touch it. */
export interface Table {
  readonly order: TurnOrder;
  readonly events: Subject<UnoEvent>;

  hasEmptyHand(): boolean;
  nameColour(colour: Colour): void;
  penalise(seat: Seat, count: number): void;

  /** Gives each seat the hand that `giverOf` that seat held. */
  moveHands(giverOf: (seat: Seat) => Seat): void;
}
