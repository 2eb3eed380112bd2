import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Board } from '../Board.js';
import type { BoardState } from '../BoardState.js';
import type { Move } from '../Move.js';

/**
 * A phase keeps no data, so one set of phases serves every game. By default time changes nothing, and only the
 * moves that it offers are accepted.
 *
 * @pattern State State
 * Each state of the board accepts its own commands, and chooses the state that follows.
 */
export abstract class BoardPhase implements State<BoardState> {
  public abstract readonly name: BoardState;

  /** What a strategy chooses among. */
  public choices(_board: Board): Move[] {
    return [];
  }

  public nextFrame(_board: Board): BoardState {
    return this.name;
  }

  public accepts(move: Move, board: Board): boolean {
    return this.choices(board).some(({ kind }) => kind === move.kind);
  }

  /** Plays a move that it accepts, and names the next phase. */
  public play(_move: Move, _board: Board): BoardState {
    return this.name;
  }

  public result(_board: Board): GameResult | null {
    return null;
  }
}

export const BOARD_PHASE: ServiceIdentifier<BoardPhase> = Symbol.for('BoardPhase');
