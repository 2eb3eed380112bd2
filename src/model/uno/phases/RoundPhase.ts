import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Move } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import type { Player } from '../table/Player.js';

/**
 * A phase keeps no data: all of that is on the board, so one set of phases serves every match.
 * By default it does nothing by itself, and accepts no move.
 *
 * @pattern State State
 * Each moment of a round says who must act, accepts its own moves and chooses the moment that follows.
 */
export abstract class RoundPhase implements State<Phase> {
  public abstract readonly name: Phase;

  /** Does what needs no decision, and names the next phase: this same one while it waits for a move. */
  public advance(_board: Board): Phase {
    return this.name;
  }

  /** A move out of turn is nothing more than a phase that names another player here. */
  public actor(board: Board): Player {
    return board.active;
  }

  public legalMoves(_board: Board): Move[] {
    return [];
  }

  /** Why this move is illegal now, or `null` if it is legal. Changes nothing. */
  public refusalOf(_move: Move, _board: Board): Refusal | null {
    return { kind: 'no-move-expected' };
  }

  /** Plays a legal move, and names the next phase. */
  public play(_move: Move, _board: Board): Phase {
    return this.name;
  }

  public result(_board: Board): GameResult | null {
    return null;
  }

  /** For a move that this phase does not take. A mistaken catch or challenge is told as such. */
  protected refuse(move: Move, otherwise: Refusal): Refusal {
    if (move.kind === 'catch') return { kind: 'nobody-to-catch' };
    return move.kind === 'challenge' ? { kind: 'nothing-to-challenge' } : otherwise;
  }
}

export const ROUND_PHASE: ServiceIdentifier<RoundPhase> = Symbol.for('RoundPhase');
