import type { Board } from '../../src/model/pacman/board/Board.js';
import type { GameType } from '../../src/model/pacman/maze/GameType.js';
import { TimedBoard } from './TimedBoard.js';

/** A board, not yet initialised, whose game is over after so many frames. */
export function createTimedBoard(gameType: GameType, frames: number): Board {
  return new TimedBoard(gameType, frames);
}
