import type { Card } from '../cards/Card.js';
import type { FirstColourPhase } from './FirstColourPhase.js';
import { RoundPhase } from './RoundPhase.js';
import type { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Seven cards each, and one turned up, which acts as if the dealer had played it.
 */
export class DealPhase extends RoundPhase {
  public static readonly HAND_SIZE: number = 7;

  /** @guard FirstColour un Joker est retourné */
  public advance(): FirstColourPhase | TurnPhase {
    const { order, scores } = this.board;
    this.board.gatherCards();
    for (const player of this.board.players) player.hand.replaceWith(this.board.take(DealPhase.HAND_SIZE));
    const card = this.turnUp();

    order.startFrom(scores.dealer);
    this.board.announce({ kind: 'round-started', seat: scores.dealer, round: scores.round, card: card.name });
    if (!card.isNumber()) card.effect.apply(this.board, { colour: null, extraDraws: 0 });

    // After a Reverse it is the dealer who starts, and not the player on their right.
    this.board.giveTurnTo(order.direction === 1 ? order.nextSeat : scores.dealer);
    return card.isWild() ? this.phases.firstColour : this.phases.turn;
  }

  /** A +4 goes back into the pile. */
  private turnUp(): Card {
    const drawPile = this.board.drawPile;
    while (drawPile.last.isRestricted()) this.board.shuffle();
    this.board.discardPile.add(drawPile.takeTop());
    return this.board.top;
  }
}
