import type { GameType } from '../maze/GameType.js';
import type { Board } from './Board.js';

/** The course's `createBoard`. Each step has its own. */
export interface BoardFactory<B extends Board> {
  /** With its actors, but not yet initialised. */
  createBoard(gameType: GameType): B;
}

/** An interface is gone once compiled, so Inversify knows it by this token. */
export const BOARD_FACTORY: symbol = Symbol.for('BoardFactory');
