import { injectable } from 'inversify';
import type { Seat } from '../../model/core/Seat.js';
import type { ReadonlyCard } from '../../model/uno/cards/ReadonlyCard.js';
import type { Camp, Viewpoint } from '../../model/uno/Viewpoint.js';
import { cardWords, HUMAN_SEAT, playerName } from './words.js';

/** The table as lines of text: the players in the order of play, the discard pile, then the human's hand. */
@injectable()
export class BoardText {
  public lines(viewpoint: Viewpoint, playable: readonly ReadonlyCard[] = []): string[] {
    const order = viewpoint.order;
    const seats = Array.from({ length: order.seats }, (_, places) => order.seatAfter(HUMAN_SEAT, places));
    return [
      '',
      "Dans l'ordre du jeu",
      ...seats.map((seat) => this.player(seat, viewpoint.side(seat))),
      `Talon : ${cardWords(viewpoint.top.name)}`,
      'Votre main',
      ...viewpoint.sortedHand.map((card, index) => this.card(index + 1, card, playable.includes(card))),
    ];
  }

  private player(seat: Seat, camp: Camp): string {
    return `  ${playerName(seat).padEnd(8)}${camp.handSize} en main, score ${camp.score}`;
  }

  private card(number: number, card: ReadonlyCard, isPlayable: boolean): string {
    return `${String(number).padStart(4)}. ${cardWords(card.name)}${isPlayable ? '  jouable' : ''}`;
  }
}
