import { injectable } from 'inversify';
import type { Card } from '../cards/Card.js';
import { PENALTY } from '../figures.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import type { Player } from '../table/Player.js';
import type { Manner } from '../UnoEvent.js';
import { CardPhase } from './CardPhase.js';

/**
 * @pattern State ConcreteState
 * Whoever is about to draw a penalty may challenge a +4 or, with stacking, pass the penalty on.
 */
@injectable()
export class AnswerPhase extends CardPhase {
  public readonly name: Phase = Phase.Answer;
  protected override readonly manner: Manner = 'stacked';

  /** @guard Effect aucune réponse possible */
  public override advance(board: Board): Phase.Answer | Phase.Effect {
    const { card, cardsLeft } = board.pending;
    const isOpen = card.penalty() > 0 && cardsLeft > 0;
    return isOpen && this.legalMoves(board).length > 1 ? Phase.Answer : Phase.Effect;
  }

  public override actor(board: Board): Player {
    return board.player(board.order.nextSeat);
  }

  public override legalMoves(board: Board): Move[] {
    if (!board.hasPending()) return []; // An observer may ask while a bluffer takes the +4 back.
    const moves: Move[] = [...this.plays(board), { kind: 'draw' }];
    return this.canChallenge(board) ? [...moves, { kind: 'challenge' }] : moves;
  }

  public override refusalOf(move: Move, board: Board): Refusal | null {
    if (move.kind === 'play') return this.refusalToLay(move, board);
    if (move.kind === 'draw') return null;
    if (move.kind === 'challenge' && this.canChallenge(board)) return null;
    return this.refuse(move, { kind: 'must-answer', penalty: board.pending.penalty() });
  }

  /**
   * @guard Catch surenchère
   * @guard Effect accepté, ou défi perdu
   * @guard EndOfTurn bluff démasqué
   */
  public override play(move: Move, board: Board): Phase.Catch | Phase.Effect | Phase.EndOfTurn {
    if (move.kind === 'play') return this.lay(move, board);
    if (move.kind === 'draw') return Phase.Effect;
    if (this.revealsBluff(board)) {
      this.punishBluffer(board);
      return Phase.EndOfTurn;
    }
    board.pending.addDraws(PENALTY.failedChallenge);
    return Phase.Effect;
  }

  protected refusalOfCard(card: Card, { rules, pending }: Board): Refusal | null {
    const isAnswer = rules.options.allowsStacking && card.symbol === pending.card.symbol;
    return isAnswer ? null : { kind: 'must-answer', penalty: pending.penalty() };
  }

  protected override makeWay(player: Player, board: Board): number {
    return this.cover(player, board).penalty();
  }

  private canChallenge({ rules, pending }: Board): boolean {
    return rules.options.allowsBluff && pending.card.isRestricted() && pending.extraDraws === 0;
  }

  /** The +4 is still aside, so the top card shows the colour that was in force. */
  private revealsBluff(board: Board): boolean {
    const { active, pending, events } = board;
    const challenger = this.actor(board).seat;
    const hand = active.hand.cards.slice(0, pending.cardsLeft);
    const wasBluff = board.rules.isBluff(pending.card, hand, board.top);
    events.notify({ kind: 'challenged', seat: challenger, wasBluff });
    events.notify({
      kind: 'hand-shown',
      seat: active.seat,
      onlyFor: challenger,
      cards: hand.map(({ name }) => name),
    });
    return wasBluff;
  }

  private punishBluffer(board: Board): void {
    const { active } = board;
    const { card, shown } = board.takePending();
    if (board.rules.options.takesBluffBack) {
      active.hand.add(card);
      board.events.notify({ kind: 'card-taken-back', seat: active.seat, card: card.name });
    } else {
      board.discardPile.add(shown);
    }
    active.drawPenalty(PENALTY.bluff);
  }
}
