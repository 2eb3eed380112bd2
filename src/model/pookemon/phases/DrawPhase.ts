import { PhaseName } from './PhaseName.js';
import type { PlacementPhase } from './PlacementPhase.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * A turn starts: the player draws until the hand is full or the deck is empty.
 */
export class DrawPhase extends TurnPhase {
  public readonly name = PhaseName.Draw;

  public advance(): PlacementPhase {
    this.board.startTurn();
    this.board.fillHand(this.board.active);
    return this.phases.placement;
  }
}
