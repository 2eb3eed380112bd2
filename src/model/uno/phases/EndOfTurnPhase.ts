import { RoundPhase } from './RoundPhase.js';
import type { ScoringPhase } from './ScoringPhase.js';
import type { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The next player's turn comes, unless someone has gone out or the round is blocked for lack of cards.
 */
export class EndOfTurnPhase extends RoundPhase {
  /** @guard Scoring main vide, ou manche bloquée */
  public advance(): TurnPhase | ScoringPhase {
    if (this.board.hasEmptyHand() || this.board.isBlocked()) return this.phases.scoring;
    this.board.giveTurnTo(this.board.order.nextSeat);
    return this.phases.turn;
  }
}
