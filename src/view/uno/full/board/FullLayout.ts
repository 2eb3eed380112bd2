import { inject, injectable } from 'inversify';
import { itemAt } from '../../../../model/core/lists.js';
import type { Face } from '../../../../model/uno/cards/faces.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { Cast } from '../../../core/play/Cast.js';
import { padEnd, padStart, sideBySide, width } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout, HeldCard } from './BoardLayout.js';
import { CardText } from './CardText.js';
import { CompactLayout } from './CompactLayout.js';
import { TableText } from './TableText.js';

const NAME_COLUMNS = 23;
const PLAYER_COLUMNS = 51;
const CARD_COLUMNS = 9;
const CARDS_PER_ROW = 7;

/** A larger hand is written as a list. */
const MAX_DRAWN_CARDS = 3 * CARDS_PER_ROW;

type Frame = Readonly<Record<'top' | 'bottom', readonly [string, string]> & Record<'line' | 'side', string>>;

const THIN: Frame = { top: ['╭', '╮'], bottom: ['╰', '╯'], line: '─', side: '│' };
const THICK: Frame = { top: ['┏', '┓'], bottom: ['┗', '┛'], line: '━', side: '┃' };

/** The players beside the discard pile, and the hand drawn as cards. */
@injectable()
export class FullLayout implements BoardLayout {
  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(TableText) private readonly tableText: TableText,
    @inject(CompactLayout) private readonly list: BoardLayout,
  ) {}

  public table(view: UnoSeatView, cast: Cast): string[] {
    const players = cast.map((_, seat) => this.tableText.player(seat, view, cast, NAME_COLUMNS));
    const top = this.draw(view.top, this.text.messages.discardPile, THICK);
    const pile = [...top, ...this.tableText.facts(view, cast)];
    return sideBySide([players, pile], PLAYER_COLUMNS).map((line) => line.trimEnd());
  }

  public hand(hand: readonly HeldCard[]): string[] {
    const heading = paint('dim', this.text.messages.hand);
    if (hand.length > MAX_DRAWN_CARDS) return [heading, ...this.list.hand(hand)];
    const cards = hand.map(({ card, number, isPlayable }) =>
      isPlayable ? this.draw(card, ` ${number}▸`, THICK) : this.draw(card, ` ${number} `, THIN),
    );
    const lines = [heading];
    for (let first = 0; first < cards.length; first += CARDS_PER_ROW) {
      const row = cards.slice(first, first + CARDS_PER_ROW);
      lines.push(...itemAt(row, 0).map((_, line) => row.map((card) => card[line]).join('')));
    }
    return lines;
  }

  private draw({ colour, symbol }: Face, label: string, { top, bottom, line, side }: Frame): string[] {
    const centred = (word: string): string =>
      side + padEnd(padStart(word, Math.floor((CARD_COLUMNS + width(word)) / 2)), CARD_COLUMNS) + side;
    return [
      top.join(padEnd(line + label, CARD_COLUMNS, line)),
      centred(colour === null ? '' : this.text.messages.colours[colour]),
      centred(paint('bold', this.text.symbol(symbol))),
      bottom.join(line.repeat(CARD_COLUMNS)),
    ].map((text) => this.text.tint(colour, text));
  }
}
