import { inject, injectable } from 'inversify';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { Cast } from '../../../core/play/Cast.js';
import { grid, padStart } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout, HeldCard } from './BoardLayout.js';
import { CardText } from './CardText.js';
import { TableText } from './TableText.js';

const NAME_COLUMNS = 16;
const CARDS_PER_ROW = 5;

/** Two players and five cards a line, for a small window or a large hand. */
@injectable()
export class CompactLayout implements BoardLayout {
  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(TableText) private readonly tableText: TableText,
  ) {}

  public table(view: UnoSeatView, cast: Cast): string[] {
    const players = cast.map((_, seat) => this.tableText.player(seat, view, cast, NAME_COLUMNS));
    const top = paint('bold', `${this.text.messages.discardPile} [${this.text.shortCard(view.top)}]`);
    return [...grid(players, 2), [top, ...this.tableText.facts(view, cast)].join(' · ')];
  }

  public hand(hand: readonly HeldCard[]): string[] {
    const cells = hand.map(({ card, number, isPlayable }) => {
      const label = padStart(String(number), 2);
      return (
        (isPlayable ? paint('bold', `${label}▸`) : paint('dim', `${label}·`)) + this.text.shortCard(card)
      );
    });
    return grid(cells, CARDS_PER_ROW);
  }
}
