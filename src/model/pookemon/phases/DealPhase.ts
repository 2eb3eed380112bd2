import type { OpeningPhase } from './OpeningPhase.js';
import { PhaseName } from './PhaseName.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Each player draws a first hand.
 */
export class DealPhase extends TurnPhase {
  public readonly name = PhaseName.Deal;

  public advance(): OpeningPhase {
    this.board.startGame();
    return this.phases.opening;
  }
}
