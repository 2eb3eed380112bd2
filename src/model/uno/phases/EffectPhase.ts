import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Nobody can object any more: the card reaches the discard pile, and has its effect, whatever that is.
 */
export class EffectPhase extends RoundPhase {
  public advance(): EndOfTurnPhase {
    const play = this.board.takePending();
    this.board.discardPile.add(play.card);
    play.card.effect.apply(this.board, play);
    return this.phases.endOfTurn;
  }
}
