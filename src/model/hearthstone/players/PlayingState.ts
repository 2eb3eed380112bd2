import type { CardName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Aim, Target } from '../Target.js';
import type { Board } from './Board.js';
import { Casting } from './Casting.js';
import { Combat } from './Combat.js';
import type { FinishedState } from './FinishedState.js';
import { PlayerState } from './PlayerState.js';
import { Status } from './Status.js';
import type { WaitingState } from './WaitingState.js';

/**
 * @pattern State ConcreteState
 * The player plays cards, uses the power and attacks, in any order, until they end the turn or a hero dies.
 */
export class PlayingState extends PlayerState {
  public readonly status: Status = Status.Playing;
  protected override readonly refusal: Refusal = { kind: 'hero-already-chosen' };

  public override playCard(board: Board, card: CardName, aim: Aim): PlayerState {
    new Casting(board).playCard(card, aim);
    return this;
  }

  public override usePower(board: Board, aim: Aim): PlayerState {
    new Casting(board).usePower(aim);
    return this;
  }

  public override attack(board: Board, attackerSlot: number, target: Target): PlayerState {
    new Combat(board).attack(attackerSlot, target);
    return this;
  }

  public override endTurn(board: Board): WaitingState {
    board.announce({ kind: 'turn-ended', seat: board.active.seat });
    return this.states.waiting;
  }

  public override finish(): FinishedState {
    return this.states.finished;
  }
}
