import type { GameAction } from '../../model/pacman/board/GameAction.js';

/** An action that the game does not accept now. It is a caller's mistake: no player ever sees it. */
export class ForbiddenActionError extends Error {
  public constructor(public readonly action: GameAction) {
    super(`"${action}" is forbidden now`);
  }
}
