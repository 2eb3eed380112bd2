import type { BoardState } from '../../model/pacman/BoardState.js';
import type { GameAction } from './GameAction.js';

/** An action that the game does not accept now. It is a caller's mistake: no player ever sees it. */
export class ForbiddenActionError extends Error {
  public constructor(
    public readonly action: GameAction,
    public readonly phase: BoardState | 'paused',
  ) {
    super(`"${action}" is forbidden while the game is ${phase}`);
  }
}
