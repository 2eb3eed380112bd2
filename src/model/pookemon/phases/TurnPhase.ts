import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Board } from '../Board.js';
import type { Move } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';

/**
 * A phase keeps no data: all of that is on the board, so one set of phases serves every match.
 * By default it needs no decision, and accepts no move.
 *
 * @pattern State State
 * Each phase of the game accepts its own moves and chooses the phase that follows.
 */
export abstract class TurnPhase implements State<Phase> {
  public abstract readonly name: Phase;

  /** Does what needs no decision, and names the next phase: this same one while it waits for a move. */
  public abstract advance(board: Board): Phase;

  public legalMoves(_board: Board): Move[] {
    return [];
  }

  /** Plays a move and names the next phase, or refuses it and changes nothing. */
  public play(_move: Move, _board: Board): Phase | Refusal {
    return { kind: 'no-move-expected' };
  }

  public result(_board: Board): GameResult | null {
    return null;
  }
}

export const TURN_PHASE: ServiceIdentifier<TurnPhase> = Symbol.for('TurnPhase');
