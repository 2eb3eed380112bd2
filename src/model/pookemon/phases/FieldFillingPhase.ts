import type { Board } from '../Board.js';
import type { Move } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { TurnPhase } from './TurnPhase.js';

/** A phase in which the active player puts cards of the hand on the field, and may do nothing else. */
export abstract class FieldFillingPhase extends TurnPhase {
  public override legalMoves(board: Board): Move[] {
    return board.active.hand.cards.map(({ name }) => ({ kind: 'place', name }));
  }

  /** It stays in this phase: `advance` says when the placing is over. */
  public override play(move: Move, board: Board): Phase | Refusal {
    if (move.kind !== 'place') return { kind: 'must-place' };
    return board.active.place(move.name) ?? this.name;
  }
}
