import { injectable } from 'inversify';
import type { GameResult } from '../../core/GameResult.js';
import { ONLY_SEAT } from '../../core/realtime/RealTimeGame.js';
import type { Board } from '../Board.js';
import { BoardState } from '../BoardState.js';
import { BoardPhase } from './BoardPhase.js';

/**
 * @pattern State ConcreteState
 * The only state with a result. Pac-Man always dies in the end, so to have cleared a level counts as a win.
 */
@injectable()
export class GameOverPhase extends BoardPhase {
  public readonly name: BoardState = BoardState.GameOver;

  public override result({ levelsCleared, scoreboard, level, frames }: Board): GameResult {
    const measures = { score: scoreboard.score, level: level.number, frames };
    return { winner: levelsCleared > 0 ? ONLY_SEAT : null, firstSeat: ONLY_SEAT, measures };
  }
}
