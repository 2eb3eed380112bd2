import { injectable } from 'inversify';
import type { Card } from '../cards/Card.js';
import { BOX } from '../cards/faces.js';
import { HAND_SIZE } from '../figures.js';
import { Phase } from '../Phase.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Seven cards each, and one turned up, which acts as if the dealer had played it.
 */
@injectable()
export class DealPhase extends RoundPhase {
  public readonly name: Phase = Phase.Deal;

  /** @guard FirstColour un Joker est retourné */
  public override advance(board: Board): Phase.FirstColour | Phase.Turn {
    const { order, scores } = board;
    this.deal(board);
    const card = this.turnUp(board);
    order.startFrom(scores.dealer);
    board.events.notify({ kind: 'round-started', seat: scores.dealer, round: scores.round, card: card.name });
    if (!card.isNumber()) card.effect.apply(board, { colour: null, target: null });
    // After a Reverse it is the dealer who starts, and not the player on their right.
    order.giveTurnTo(order.direction === 1 ? order.nextSeat : scores.dealer);
    if (scores.round === 1) scores.firstSeat = order.activeSeat;
    return card.isWild() ? Phase.FirstColour : Phase.Turn;
  }

  private deal(board: Board): void {
    const { drawPile, discardPile, players, rules } = board;
    board.idlePasses = 0;
    discardPile.replaceWith([]);
    drawPile.replaceWith([]);
    drawPile.shuffleIn(rules.cards.allNamed(BOX));
    for (const player of players) player.receive(drawPile.take(HAND_SIZE), []);
  }

  /** A +4 goes back into the pile. */
  private turnUp({ drawPile, discardPile }: Board): Card {
    while (drawPile.last.isRestricted()) drawPile.shuffleIn([]);
    discardPile.replaceWith(drawPile.take(1));
    return discardPile.last;
  }
}
