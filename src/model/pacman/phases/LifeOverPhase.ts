import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { BoardState } from '../BoardState.js';
import type { Move } from '../Move.js';
import { BoardPhase } from './BoardPhase.js';

/**
 * @pattern State ConcreteState
 * After a catch only a new life is accepted, and it is then that the spare life is spent.
 */
@injectable()
export class LifeOverPhase extends BoardPhase {
  public readonly name: BoardState = BoardState.LifeOver;

  public override choices(): Move[] {
    return [{ kind: 'new-life' }];
  }

  /** @guard Initial nouvelle vie */
  public override play(_move: Move, board: Board): BoardState.Initial {
    board.initializeNewLife();
    return BoardState.Initial;
  }
}
