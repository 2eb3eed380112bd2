import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { BoardState } from '../BoardState.js';
import type { Move } from '../Move.js';
import { BoardPhase } from './BoardPhase.js';

/**
 * @pattern State ConcreteState
 * Every game, level and life waits for a start command.
 */
@injectable()
export class InitialPhase extends BoardPhase {
  public readonly name: BoardState = BoardState.Initial;

  public override choices(): Move[] {
    return [{ kind: 'start' }];
  }

  /** @guard Started départ */
  public override play(_move: Move, { events, level, scoreboard }: Board): BoardState.Started {
    events.notify({ kind: 'started', level: level.number, spareLives: scoreboard.spareLives });
    return BoardState.Started;
  }
}
