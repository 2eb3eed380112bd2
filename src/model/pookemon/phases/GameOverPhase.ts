import { injectable } from 'inversify';
import type { GameResult } from '../../core/GameResult.js';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The only phase that has a result. It has no successor.
 */
@injectable()
export class GameOverPhase extends TurnPhase {
  public readonly name: Phase = Phase.GameOver;

  public advance(board: Board): Phase.GameOver {
    board.events.notify({ kind: 'game-ended', winner: board.result().winner });
    return Phase.GameOver;
  }

  public override result(board: Board): GameResult {
    return board.result();
  }
}
