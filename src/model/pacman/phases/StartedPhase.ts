import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { BoardState } from '../BoardState.js';
import { DIRECTIONS } from '../maze/Direction.js';
import type { Move } from '../Move.js';
import { BoardPhase } from './BoardPhase.js';

/**
 * @pattern State ConcreteState
 * The only state in which actors move and Pac-Man can be steered. The last dot wins over a catch in the same frame.
 */
@injectable()
export class StartedPhase extends BoardPhase {
  public readonly name: BoardState = BoardState.Started;

  /** A strategy is asked once for each tile: in time to turn there. */
  public override choices({ pacMan, maze }: Board): Move[] {
    if (!pacMan.hasEnteredTile && !pacMan.isBlocked) return [];
    return maze.exits(pacMan.tile).map((direction) => ({ kind: 'steer', direction }));
  }

  /**
   * @guard LevelOver plus aucune gomme
   * @guard LifeOver attrapé, avec une vie en réserve
   * @guard GameOver attrapé sans réserve, ou temps écoulé
   */
  public override nextFrame(
    board: Board,
  ): BoardState.Started | BoardState.LevelOver | BoardState.LifeOver | BoardState.GameOver {
    const { frameLimit } = board.conditions;
    if (frameLimit > 0 && board.frames >= frameLimit) {
      board.events.notify({ kind: 'time-up' });
      return BoardState.GameOver;
    }
    const catcher = board.nextFrame();
    if (board.maze.numberOfDots === 0) {
      board.levelsCleared++;
      board.events.notify({ kind: 'level-over', level: board.level.number });
      return BoardState.LevelOver;
    }
    if (catcher) {
      board.events.notify({ kind: 'caught', ghost: catcher.type });
      return board.scoreboard.spareLives > 0 ? BoardState.LifeOver : BoardState.GameOver;
    }
    return BoardState.Started;
  }

  public override accepts(move: Move): boolean {
    return move.kind === 'steer' && DIRECTIONS.includes(move.direction);
  }

  public override play(move: Move, board: Board): BoardState.Started {
    if (move.kind === 'steer') board.pacMan.intention = move.direction;
    return BoardState.Started;
  }
}
