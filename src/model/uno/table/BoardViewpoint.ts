import type { Seat } from '../../core/Seat.js';
import { BOX } from '../cards/faces.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { ReadonlyTurnOrder } from '../ReadonlyTurnOrder.js';
import { TurnOrder } from '../TurnOrder.js';
import type { Camp, Viewpoint } from '../Viewpoint.js';
import type { Board } from './Board.js';

/** Reads the board for one seat. */
export class BoardViewpoint implements Viewpoint {
  public constructor(
    private readonly board: Board,
    private readonly seat: Seat,
  ) {}

  public get hand(): readonly ReadonlyCard[] {
    return [...this.board.player(this.seat).hand.cards];
  }

  public get sortedHand(): readonly ReadonlyCard[] {
    return this.hand.toSorted((first, second) => BOX.indexOf(first.name) - BOX.indexOf(second.name));
  }

  public get top(): ReadonlyCard {
    return this.board.hasPending() ? this.board.pending.shown : this.board.top;
  }

  /** A copy, so that nobody can move the board's own cursor. */
  public get order(): ReadonlyTurnOrder {
    const order = this.board.order;
    return new TurnOrder(order.seats, order.activeSeat, order.direction);
  }

  public get nextPlayer(): Camp {
    return this.side(this.board.order.seatAfter(this.seat, 1));
  }

  public side(seat: Seat): Camp {
    return { handSize: this.board.player(seat).hand.size, score: this.board.scores.scoreOf(seat) };
  }

  public isBluff(card: ReadonlyCard): boolean {
    return this.board.rules.isBluff(card, this.board.player(this.seat).hand.cards, this.board.top);
  }
}
