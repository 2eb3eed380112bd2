import { injectable } from 'inversify';
import type { GameResult } from '../../core/GameResult.js';
import { Status } from '../Status.js';
import type { Player } from './Player.js';
import { PlayerState } from './PlayerState.js';

/**
 * @pattern State ConcreteState
 * The only state that has a result. It has no successor.
 */
@injectable()
export class FinishedState extends PlayerState {
  public readonly name: Status = Status.Finished;

  public advance(): Status.Finished {
    return Status.Finished;
  }

  public override result(player: Player): GameResult {
    return player.board.result();
  }
}
