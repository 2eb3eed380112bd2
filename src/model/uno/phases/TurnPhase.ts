import { injectable } from 'inversify';
import type { Card } from '../cards/Card.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import { CardPhase } from './CardPhase.js';

/**
 * @pattern State ConcreteState
 * The player plays a card or draws. Passing is for one who can do neither, unless the rules allow it freely.
 */
@injectable()
export class TurnPhase extends CardPhase {
  public readonly name: Phase = Phase.Turn;

  public advance(): Phase.Turn {
    return Phase.Turn;
  }

  public override legalMoves(board: Board): Move[] {
    const moves: Move[] = this.plays(board);
    if (this.refusalToDraw(board) === null) moves.push({ kind: 'draw' });
    if (this.refusalToPass(board) === null) moves.push({ kind: 'pass' });
    return moves;
  }

  /**
   * @guard Catch a card
   * @guard Drawn draw
   * @guard EndOfTurn pass
   */
  public override play(move: Move, board: Board): Phase.Catch | Phase.Drawn | Phase.EndOfTurn | Refusal {
    if (move.kind === 'play') return this.lay(move, board) ?? Phase.Catch;
    if (move.kind === 'draw') return this.draw(board) ?? Phase.Drawn;
    if (move.kind === 'pass') return this.pass(board) ?? Phase.EndOfTurn;
    return this.refuse(move, { kind: 'wrong-colour-choice' });
  }

  protected refusalOf(card: Card, { rules, active, top }: Board): Refusal | null {
    return rules.refusalOf(card, active.hand.cards, top);
  }

  private draw(board: Board): Refusal | null {
    const refusal = this.refusalToDraw(board);
    if (refusal !== null) return refusal;
    const { drawsUntilPlayable } = board.rules.options;
    board.active.drawOn(board.top.colour, (card) => !drawsUntilPlayable || card.matches(board.top));
    return null;
  }

  private pass(board: Board): Refusal | null {
    const refusal = this.refusalToPass(board);
    if (refusal !== null) return refusal;
    if (!board.drawPile.canGive()) board.idlePasses++;
    board.events.notify({ kind: 'passed', seat: board.active.seat, hasDrawn: false });
    return null;
  }

  private refusalToDraw(board: Board): Refusal | null {
    if (!board.drawPile.canGive()) return { kind: 'nothing-to-draw' };
    return board.rules.options.drawsUntilPlayable && this.canPlay(board) ? { kind: 'must-play' } : null;
  }

  private refusalToPass(board: Board): Refusal | null {
    if (board.rules.options.allowsFreePass) return null;
    if (this.refusalToDraw(board) === null) return { kind: 'must-draw-first' };
    return this.canPlay(board) ? { kind: 'must-play' } : null;
  }

  private canPlay(board: Board): boolean {
    return board.active.hand.cards.some((card) => this.refusalOf(card, board) === null);
  }
}
