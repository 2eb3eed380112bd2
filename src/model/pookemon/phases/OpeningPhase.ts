import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Before the first turn, the first player fills their field, then the second does.
 */
@injectable()
export class OpeningPhase extends TurnPhase {
  public readonly name: Phase = Phase.Opening;

  /** @guard Draw both fields are filled */
  public advance(board: Board): Phase.Opening | Phase.Draw {
    if (!board.active.mustPlace() && board.active.seat === board.firstSeat) board.switchPlayer();
    if (board.active.mustPlace()) return Phase.Opening;
    board.nextTurn();
    return Phase.Draw;
  }

  public override legalMoves(board: Board): Move[] {
    return board.active.hand.cards.map(({ name }) => ({ kind: 'place', name }));
  }

  public override play(move: Move, board: Board): Phase.Opening | Refusal {
    if (move.kind !== 'place') return { kind: 'must-place' };
    return board.active.place(move.name) ?? Phase.Opening;
  }
}
