import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { BoardState } from '../BoardState.js';
import type { Move } from '../Move.js';
import { BoardPhase } from './BoardPhase.js';

/**
 * @pattern State ConcreteState
 * A cleared maze accepts only the command that fills it again for the next level.
 */
@injectable()
export class LevelOverPhase extends BoardPhase {
  public readonly name: BoardState = BoardState.LevelOver;

  public override choices(): Move[] {
    return [{ kind: 'next-level' }];
  }

  /** @guard Initial niveau suivant */
  public override play(_move: Move, board: Board): BoardState.Initial {
    board.initializeNewLevel();
    return BoardState.Initial;
  }
}
