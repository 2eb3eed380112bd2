import { injectable } from 'inversify';
import { Phase } from '../Phase.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * The next player's turn comes, unless someone has gone out or the round is blocked for lack of cards.
 */
@injectable()
export class EndOfTurnPhase extends RoundPhase {
  public readonly name: Phase = Phase.EndOfTurn;

  /** @guard Scoring main vide, ou manche bloquée */
  public override advance(board: Board): Phase.Turn | Phase.Scoring {
    const { order } = board;
    board.countShortage();
    if (board.hasEmptyHand() || board.isBlocked()) return Phase.Scoring;
    order.giveTurnTo(order.nextSeat);
    return Phase.Turn;
  }
}
