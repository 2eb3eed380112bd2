import type { Random } from '../../core/Random.js';
import type { RealTimeGame } from '../../core/realtime/RealTimeGame.js';
import type { SeatView } from '../../core/SeatView.js';
import type { BoardState } from '../board/BoardState.js';
import type { PacManTypes } from './PacManTypes.js';
import type { ReadonlyBoard } from './faces/ReadonlyBoard.js';

/** The read-only face of a game. Nothing is secret but where frightened ghosts will turn. */
export interface PacManSeatView extends SeatView {
  readonly phase: BoardState;
  readonly board: ReadonlyBoard;

  /** A playable copy of the game, in which frightened ghosts follow this chance instead of their own. */
  imagine(random: Random): RealTimeGame<PacManTypes>;
}
