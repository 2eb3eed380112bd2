import { PhaseName } from './PhaseName.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The game has ended: no move is accepted, and no phase follows.
 */
export class GameOverPhase extends TurnPhase {
  public readonly name = PhaseName.GameOver;

  public advance(): this {
    this.board.endGame();
    return this;
  }
}
