import { injectable } from 'inversify';
import type { GameResult } from '../../core/GameResult.js';
import { Phase } from '../Phase.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * The only phase that has a result. It has no successor.
 */
@injectable()
export class GameOverPhase extends RoundPhase {
  public readonly name: Phase = Phase.GameOver;

  public override result({ scores, order }: Board): GameResult {
    return scores.result(order.turn);
  }
}
