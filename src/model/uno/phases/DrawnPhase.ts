import { injectable } from 'inversify';
import { itemAt } from '../../core/lists.js';
import type { Card } from '../cards/Card.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import { CardPhase } from './CardPhase.js';

/**
 * @pattern State ConcreteState
 * The card just drawn may be played or kept, and no other. Nobody is asked when there is no choice.
 */
@injectable()
export class DrawnPhase extends CardPhase {
  public readonly name: Phase = Phase.Drawn;

  /**
   * @guard Catch jeu forcé
   * @guard EndOfTurn carte injouable
   */
  public override advance(board: Board): Phase.Drawn | Phase.Catch | Phase.EndOfTurn {
    const moves = this.legalMoves(board);
    return moves.length > 1 ? Phase.Drawn : this.play(itemAt(moves, 0), board);
  }

  public override legalMoves(board: Board): Move[] {
    return this.mustPlay(board) ? this.plays(board) : [...this.plays(board), { kind: 'pass' }];
  }

  public override refusalOf(move: Move, board: Board): Refusal | null {
    if (move.kind === 'play') return this.refusalToLay(move, board);
    if (move.kind !== 'pass') return this.refuse(move, { kind: 'already-drawn' });
    return this.mustPlay(board) ? { kind: 'must-play' } : null;
  }

  /**
   * @guard Catch carte jouée
   * @guard EndOfTurn carte gardée
   */
  public override play(move: Move, board: Board): Phase.Catch | Phase.EndOfTurn {
    if (move.kind === 'play') return this.lay(move, board);
    board.events.notify({ kind: 'passed', seat: board.active.seat, hasDrawn: true });
    return Phase.EndOfTurn;
  }

  protected refusalOfCard(card: Card, { rules, active, top }: Board): Refusal | null {
    const drawn = active.hand.last;
    if (card.name !== drawn.name) return { kind: 'only-drawn-card', card: drawn.name };
    return rules.refusalOf(card, active.hand.cards, top);
  }

  private mustPlay(board: Board): boolean {
    return (
      board.rules.options.mustPlayDrawnCard && this.refusalOfCard(board.active.hand.last, board) === null
    );
  }
}
