import type { Seat } from '../../src/model/core/Seat.js';
import type { MinionName } from '../../src/model/hearthstone/names.js';
import type { Board } from '../../src/model/hearthstone/players/Board.js';
import { Graveyard } from './Graveyard.js';

/** Starts keeping the names of the minions that die on a board. What it returns gives each player's dead so far. */
export function openGraveyard(board: Board): { deadOf(seat: Seat): readonly MinionName[] } {
  const graveyard = new Graveyard();
  board.attach(graveyard);
  return graveyard;
}
