import type { Board } from './Board.js';
import type { FinishedState } from './FinishedState.js';
import { PlayerState } from './PlayerState.js';
import type { PlayingState } from './PlayingState.js';
import { Status } from './Status.js';

/**
 * @pattern State ConcreteState
 * Accepts no move. When the player's turn comes, it refills the mana, wakes the minions and draws a card.
 */
export class WaitingState extends PlayerState {
  public readonly status: Status = Status.Waiting;

  public override startTurn(board: Board): PlayingState {
    board.countTurn();
    board.active.refresh();
    board.draw(1);
    return this.states.playing;
  }

  public override finish(): FinishedState {
    return this.states.finished;
  }
}
