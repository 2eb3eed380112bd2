import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Nobody can object any more: the card reaches the discard pile, and has its effect.
 * @pattern Composite Client
 * Applies any card with the same call, and so has no branch for any of them.
 */
export class EffectPhase extends RoundPhase {
  public override advance(): EndOfTurnPhase {
    const play = this.board.takePending();
    this.board.discardPile.add(play.card);
    play.card.effect.apply(this.board, play);
    return this.phases.endOfTurn;
  }
}
