import { injectable } from 'inversify';
import { Phase } from '../Phase.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Nobody can object any more: the card reaches the discard pile, and has its effect.
 * @pattern Composite Client
 * Applies any card with the same call, and so has no branch for any of them.
 */
@injectable()
export class EffectPhase extends RoundPhase {
  public readonly name: Phase = Phase.Effect;

  public override advance(board: Board): Phase.EndOfTurn {
    const play = board.takePending();
    board.discardPile.add(play.card);
    play.effect().apply(board, play.choices);
    return Phase.EndOfTurn;
  }
}
