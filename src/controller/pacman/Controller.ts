import type { Board } from '../../model/pacman/board/Board.js';
import type { GameAction } from '../../model/pacman/board/GameAction.js';
import type { GameType } from '../../model/pacman/maze/GameType.js';

/**
 * @pattern MVC Controller
 * Takes actions one by one, and refuses those that are out of place. `B` is the kind of board that it plays on.
 */
export interface Controller<B extends Board> {
  initialize(): void;
  initializeNewGame(): void;
  getGameType(): GameType;

  /** For the next new game. */
  setGameType(gameType: GameType): void;
  getBoard(): B;

  /** Throws a `ForbiddenActionError` for an action that is out of place, and then changes nothing. */
  receiveAction(action: GameAction): void;
}
