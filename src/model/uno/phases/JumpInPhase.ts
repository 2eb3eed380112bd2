import { injectable } from 'inversify';
import type { Card } from '../cards/Card.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import type { Player } from '../table/Player.js';
import type { Manner } from '../UnoEvent.js';
import { CardPhase } from './CardPhase.js';

/**
 * A coloured card has one twin at most, so there is never a tie. Only its holder is asked, and no event tells
 * of a refusal: the others learn nothing.
 *
 * @pattern State ConcreteState
 * Whoever holds the twin of the card just played may play it out of turn, in place of the first.
 */
@injectable()
export class JumpInPhase extends CardPhase {
  public readonly name: Phase = Phase.JumpIn;
  protected override readonly manner: Manner = 'jumped-in';

  /** @guard Answer personne ne peut intercepter */
  public override advance(board: Board): Phase.JumpIn | Phase.Answer {
    return this.jumper(board) ? Phase.JumpIn : Phase.Answer;
  }

  public override actor(board: Board): Player {
    return this.jumper(board) ?? board.active;
  }

  public override legalMoves(board: Board): Move[] {
    return this.jumper(board) ? [...this.plays(board), { kind: 'pass' }] : [];
  }

  public override refusalOf(move: Move, board: Board): Refusal | null {
    if (move.kind === 'play') return this.refusalToLay(move, board);
    if (move.kind === 'pass') return null;
    return this.refuse(move, { kind: 'twin-or-pass', card: board.pending.card.name });
  }

  /**
   * @guard Catch la carte jumelle
   * @guard Answer passe
   */
  public override play(move: Move, board: Board): Phase.Catch | Phase.Answer {
    return move.kind === 'play' ? this.lay(move, board) : Phase.Answer;
  }

  protected refusalOfCard(card: Card, { pending }: Board): Refusal | null {
    return card.name === pending.card.name ? null : { kind: 'twin-or-pass', card: pending.card.name };
  }

  /** The first card's effect is lost, but not the stack that it stood on. */
  protected override makeWay(player: Player, board: Board): number {
    return this.cover(player, board).extraDraws;
  }

  private jumper(board: Board): Player | undefined {
    const { card, cardsLeft } = board.pending;
    if (!board.rules.options.allowsJumpIn || card.isWild() || cardsLeft === 0) return undefined;
    const holder = board.players.find(({ hand }) => hand.find(card.name));
    if (holder?.seat !== board.order.nextSeat) return holder;
    // The next player is spared the question when they are about to be offered that same card anyway.
    const canStack = board.rules.options.allowsStacking && card.penalty() > 0;
    return canStack || !card.hasEffect() ? undefined : holder;
  }
}
