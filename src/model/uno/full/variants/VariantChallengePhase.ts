import { ChallengePhase } from '../../phases/ChallengePhase.js';
import type { EffectPhase } from '../../phases/EffectPhase.js';
import type { Phases } from '../../phases/Phases.js';
import type { PendingPlay } from '../../table/PendingPlay.js';
import type { FullBoard } from '../board/FullBoard.js';

/** The answer to a penalty under `stacking`, `official` or `no-bluff`. */
export class VariantChallengePhase extends ChallengePhase {
  public constructor(
    protected override readonly board: FullBoard,
    phases: Phases,
  ) {
    super(board, phases);
  }

  public override advance(): ChallengePhase | EffectPhase {
    const mayStack =
      this.board.pending.cardsLeft > 0 && this.actor.hand.cards.some((card) => this.board.stacks(card));
    return mayStack ? this : super.advance();
  }

  /** Nobody challenges a stack. */
  public override mayChallenge(): boolean {
    return super.mayChallenge() && this.board.options.allowsBluff && this.board.pending.extraDraws === 0;
  }

  protected override cancel(bluff: PendingPlay): void {
    if (this.board.options.takesBluffBack) super.cancel(bluff);
    else this.board.discardPile.add(bluff.shown);
  }
}
