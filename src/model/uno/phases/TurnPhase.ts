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

  public override legalMoves(board: Board): Move[] {
    const moves: Move[] = this.plays(board);
    if (this.refusalToDraw(board) === null) moves.push({ kind: 'draw' });
    if (this.refusalToPass(board) === null) moves.push({ kind: 'pass' });
    return moves;
  }

  public override refusalOf(move: Move, board: Board): Refusal | null {
    if (move.kind === 'play') return this.refusalToLay(move, board);
    if (move.kind === 'draw') return this.refusalToDraw(board);
    if (move.kind === 'pass') return this.refusalToPass(board);
    return this.refuse(move, { kind: 'wrong-colour-choice' });
  }

  /**
   * @guard Catch une carte
   * @guard Drawn pioche
   * @guard EndOfTurn passe
   */
  public override play(move: Move, board: Board): Phase.Catch | Phase.Drawn | Phase.EndOfTurn {
    if (move.kind === 'play') return this.lay(move, board);
    if (move.kind === 'draw') return this.draw(board);
    return this.pass(board);
  }

  protected refusalOfCard(card: Card, board: Board): Refusal | null {
    return board.rules.refusalOf(card, board.active.hand.cards, board.top);
  }

  /** One card, or as many as it takes to get one that matches if the rules say so. */
  private draw(board: Board): Phase.Drawn {
    const isOneEnough = !board.rules.options.drawsUntilPlayable;
    board.active.drawOn(board.top.colour, (card) => isOneEnough || card.matches(board.top));
    return Phase.Drawn;
  }

  private pass(board: Board): Phase.EndOfTurn {
    if (!board.drawPile.canGive()) board.idlePasses++;
    board.events.notify({ kind: 'passed', seat: board.active.seat, hasDrawn: false });
    return Phase.EndOfTurn;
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
    return board.active.hand.cards.some((card) => this.refusalOfCard(card, board) === null);
  }
}
