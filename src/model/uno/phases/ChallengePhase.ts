import type { Player } from '../players/Player.js';
import type { PendingPlay } from '../table/PendingPlay.js';
import type { EffectPhase } from './EffectPhase.js';
import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Whoever is about to draw for a +4 may say that it was a bluff. The loser of that bet draws.
 */
export class ChallengePhase extends RoundPhase {
  private static readonly BLUFF_PENALTY: number = 4;

  /** On top of the four cards of the +4. */
  private static readonly LOST_CHALLENGE_PENALTY: number = 2;

  public override get actor(): Player {
    return this.board.player(this.board.order.nextSeat);
  }

  /** @guard Effect rien à contester */
  public advance(): ChallengePhase | EffectPhase {
    return this.mayChallenge() ? this : this.phases.effect;
  }

  public override async ask(): Promise<RoundPhase> {
    return (await this.actor.wantsToChallenge(this.viewpoint())) ? this.challenge() : this.accept();
  }

  /** A +4 that was the last card of a hand cannot be a bluff. */
  public mayChallenge(): boolean {
    return this.board.pending.card.isRestricted() && this.board.pending.cardsLeft > 0;
  }

  public accept(): EffectPhase {
    return this.phases.effect;
  }

  /**
   * @guard Effect le +4 était permis
   * @guard EndOfTurn bluff démasqué
   */
  public challenge(): EffectPhase | EndOfTurnPhase {
    if (!this.revealsBluff()) {
      this.board.pending.addDraws(ChallengePhase.LOST_CHALLENGE_PENALTY);
      return this.phases.effect;
    }
    this.cancel(this.board.takePending());
    this.board.penalise(this.board.active.seat, ChallengePhase.BLUFF_PENALTY);
    return this.phases.endOfTurn;
  }

  /** The bluffer takes the +4 back. */
  protected cancel(bluff: PendingPlay): void {
    const bluffer = this.board.active;
    bluffer.hand.add(bluff.card);
    this.board.announce({ kind: 'card-taken-back', seat: bluffer.seat, card: bluff.card.name });
  }

  /** The +4 is still aside, so the top card shows the colour that was in force. */
  private revealsBluff(): boolean {
    const { active, pending } = this.board;
    const hand = active.hand.cards.slice(0, pending.cardsLeft);
    const wasBluff = this.board.rules.isBluff(pending.card, hand, this.board.top);
    const cards = hand.map((card) => card.name);
    this.board.announce({ kind: 'challenged', seat: this.actor.seat, wasBluff });
    this.board.announce({ kind: 'hand-shown', seat: active.seat, onlyFor: this.actor.seat, cards });
    return wasBluff;
  }
}
