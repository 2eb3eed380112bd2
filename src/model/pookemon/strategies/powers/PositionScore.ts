import type { ReadonlyGame } from '../../../core/ReadonlyGame.js';
import type { Seat } from '../../../core/Seat.js';
import type { PookemonTypes } from '../../PookemonTypes.js';

/** A way of rating positions. It is only given imagined games, so it may look at both hands. */
export interface PositionScore {
  /** The higher, the better for this seat. */
  rate(game: ReadonlyGame<PookemonTypes>, seat: Seat): number;
}
