import type { Player } from '../players/Player.js';
import type { ChallengePhase } from './ChallengePhase.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Before anything else follows a forgotten call, each opponent in turn has one chance to point it out.
 */
export class CatchPhase extends RoundPhase {
  private static readonly PENALTY: number = 2;

  public override get actor(): Player {
    const { order, pending } = this.board;
    return this.board.player(order.seatAfter(order.activeSeat, order.seats - pending.catchersLeft));
  }

  /** @guard Challenge plus personne à interroger */
  public advance(): CatchPhase | ChallengePhase {
    return this.board.pending.catchersLeft > 0 ? this : this.phases.challenge;
  }

  public override async ask(): Promise<RoundPhase> {
    return (await this.actor.wantsToCatch(this.viewpoint())) ? this.catchOut() : this.letGo();
  }

  public catchOut(): RoundPhase {
    const culprit = this.board.active.seat;
    this.board.announce({ kind: 'caught', seat: this.actor.seat, other: culprit });
    this.board.penalise(culprit, CatchPhase.PENALTY);
    this.board.pending.leaveCatchers(0);
    return this;
  }

  public letGo(): RoundPhase {
    this.board.pending.leaveCatchers(this.board.pending.catchersLeft - 1);
    return this;
  }
}
