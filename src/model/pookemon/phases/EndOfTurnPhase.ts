import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The other player's turn comes, unless the game has gone too long without an elimination.
 */
@injectable()
export class EndOfTurnPhase extends TurnPhase {
  public readonly name: Phase = Phase.EndOfTurn;

  /** @guard GameOver stalemate */
  public advance(board: Board): Phase.Draw | Phase.GameOver {
    if (board.isStalemate()) return Phase.GameOver;
    board.nextTurn();
    return Phase.Draw;
  }
}
