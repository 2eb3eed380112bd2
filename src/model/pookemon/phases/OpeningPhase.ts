import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { FieldFillingPhase } from './FieldFillingPhase.js';

/**
 * @pattern State ConcreteState
 * Before the first turn, the first player fills their field, then the second does.
 */
@injectable()
export class OpeningPhase extends FieldFillingPhase {
  public readonly name: Phase = Phase.Opening;

  /** @guard Draw both fields are filled */
  public advance(board: Board): Phase.Opening | Phase.Draw {
    if (!board.active.mustPlace() && board.active.seat === board.firstSeat) board.switchPlayer();
    if (board.active.mustPlace()) return Phase.Opening;
    board.nextTurn();
    return Phase.Draw;
  }
}
