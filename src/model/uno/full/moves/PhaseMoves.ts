import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { FullBoard } from '../board/FullBoard.js';
import type { Move } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { UnoRefusal } from '../UnoRefusal.js';

/** The moves of one phase, as data. By default it takes none. */
export class PhaseMoves<P extends RoundPhase = RoundPhase> {
  public constructor(
    public readonly name: Phase,
    public readonly phase: P,
    protected readonly board: FullBoard,
  ) {}

  public legalMoves(): Move[] {
    return [];
  }

  /** Why this move is illegal now, or `null` if it is legal. Changes nothing. */
  public refusalOf(_move: Move): UnoRefusal | null {
    return { kind: 'no-move-expected' };
  }

  /** Plays a legal move, and gives the next phase. */
  public play(_move: Move): RoundPhase {
    return this.phase;
  }

  /** For a move that this phase does not take. A mistaken catch or challenge is told as such. */
  protected refuse(move: Move, otherwise: UnoRefusal): UnoRefusal {
    if (move.kind === 'catch') return { kind: 'nobody-to-catch' };
    return move.kind === 'challenge' ? { kind: 'nothing-to-challenge' } : otherwise;
  }
}
