import type { DrawPhase } from './DrawPhase.js';
import type { GameOverPhase } from './GameOverPhase.js';
import { PhaseName } from './PhaseName.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The other player's turn comes, unless the game has gone too long without an elimination.
 */
export class EndOfTurnPhase extends TurnPhase {
  public readonly name = PhaseName.EndOfTurn;

  /** @guard GameOver match nul */
  public advance(): DrawPhase | GameOverPhase {
    if (this.board.isStalemate()) return this.phases.gameOver;
    this.board.nextTurn();
    return this.phases.draw;
  }
}
