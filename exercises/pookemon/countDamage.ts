import type { Seat } from '../../src/model/core/Seat.js';
import type { Board } from '../../src/model/pookemon/table/Board.js';
import { DamageCounter } from './DamageCounter.js';

/** Starts counting the damage that is dealt on a board. What it returns gives each player's total so far. */
export function countDamage(board: Board): { dealtBy(seat: Seat): number } {
  const counter = new DamageCounter();
  board.attach(counter);
  return counter;
}
