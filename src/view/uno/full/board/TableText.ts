import { inject, injectable } from 'inversify';
import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import { Phase } from '../../../../model/uno/full/Phase.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { Cast } from '../../../core/play/Cast.js';
import { padEnd, padStart } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { excerpt } from '../../../core/text/printable.js';
import { CardText } from './CardText.js';

/** Writes what both layouts say of the players and the piles. */
@injectable()
export class TableText {
  public constructor(@inject(CardText) private readonly text: CardText) {}

  /** "▶ 2 Ordinateur 2   7 cartes  120 pts". */
  public player(seat: Seat, view: UnoSeatView, cast: Cast, nameColumns: number): string {
    const { handSize, score } = view.side(seat);
    const isMarked = seat === view.seatToAct && view.phase !== Phase.GameOver;
    const name = padEnd(excerpt(itemAt(cast, seat).name, nameColumns), nameColumns);
    const label = `${isMarked ? '▶' : ' '}${padStart(String(seat + 1), 2)} ${name}`;
    const cards = this.text.messages.cards(handSize);
    const count = padStart(handSize === 1 ? paint('inverse', cards) : cards, 10);
    return `${isMarked ? paint('bold', label) : label}${count}${paint('dim', padStart(`${score} pts`, 9))}`;
  }

  /** The size of the draw pile, the direction of play and who comes next. */
  public facts(view: UnoSeatView, cast: Cast): string[] {
    const { messages } = this.text;
    const { order } = view;
    const drawPile = messages.drawPile(view.drawPileSize);
    if (order.seats === 2 || view.phase === Phase.GameOver) return [drawPile];
    const seats = [0, 1, 2].map((places) => order.seatAfter(view.seatToAct, places) + 1);
    const next = itemAt(cast, order.seatAfter(view.seatToAct, 1)).name;
    return [drawPile, messages.direction(seats.join('→')), messages.next(excerpt(next, 16))];
  }
}
