import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Each player draws five cards.
 */
@injectable()
export class DealPhase extends TurnPhase {
  public readonly name: Phase = Phase.Deal;

  public advance(board: Board): Phase.Opening {
    board.events.notify({ kind: 'game-started', firstSeat: board.firstSeat });
    board.active.fillHand();
    board.opponent.fillHand();
    return Phase.Opening;
  }
}
