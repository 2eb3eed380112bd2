import type { Phases } from '../../phases/Phases.js';
import { RoundPhase } from '../../phases/RoundPhase.js';
import type { Player } from '../../players/Player.js';
import type { FullBoard } from '../board/FullBoard.js';

/**
 * Whoever holds the twin of the card just played may play it out of turn, in place of the first. A coloured card has
 * one twin at most, so there is never a tie. Only its holder is asked, and no event tells of a refusal.
 */
export class JumpInPhase extends RoundPhase {
  public constructor(
    protected override readonly board: FullBoard,
    phases: Phases,
  ) {
    super(board, phases);
  }

  public override get actor(): Player {
    return this.jumper() ?? this.board.active;
  }

  public advance(): RoundPhase {
    return this.jumper() ? this : this.phases.challenge;
  }

  public jumper(): Player | undefined {
    if (!this.board.hasPending()) return undefined;
    const { card, cardsLeft } = this.board.pending;
    if (!this.board.options.allowsJumpIn || card.isWild() || cardsLeft === 0) return undefined;
    const holder = this.board.players.find(({ hand }) => hand.find(card.name));
    if (holder?.seat !== this.board.order.nextSeat) return holder;

    // The next player is spared the question when they are about to be offered that same card anyway.
    return this.board.stacks(card) || !card.hasEffect() ? undefined : holder;
  }
}
