import { injectable } from 'inversify';
import { PENALTY } from '../figures.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import type { Player } from '../table/Player.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Before anything else follows a forgotten call, each opponent in turn has one chance to point it out.
 */
@injectable()
export class CatchPhase extends RoundPhase {
  public readonly name: Phase = Phase.Catch;

  /** @guard JumpIn plus personne à interroger */
  public override advance({ pending }: Board): Phase.Catch | Phase.JumpIn {
    return pending.catchersLeft > 0 ? Phase.Catch : Phase.JumpIn;
  }

  public override actor(board: Board): Player {
    const { order, pending } = board;
    return board.player(order.seatAfter(order.activeSeat, order.seats - pending.catchersLeft));
  }

  public override legalMoves(): Move[] {
    return [{ kind: 'catch' }, { kind: 'pass' }];
  }

  public override refusalOf(move: Move): Refusal | null {
    return move.kind === 'catch' || move.kind === 'pass' ? null : { kind: 'catch-or-pass' };
  }

  public override play(move: Move, board: Board): Phase.Catch {
    const { pending, active } = board;
    if (move.kind === 'pass') {
      pending.leaveCatchers(pending.catchersLeft - 1);
      return Phase.Catch;
    }
    board.events.notify({ kind: 'caught', seat: this.actor(board).seat, other: active.seat });
    active.drawPenalty(PENALTY.forgottenCall);
    pending.leaveCatchers(0);
    return Phase.Catch;
  }
}
