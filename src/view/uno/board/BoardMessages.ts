import type { CardSymbol } from '../../../model/uno/cards/CardSymbol.js';
import type { Colour } from '../../../model/uno/cards/Colour.js';
import type { Localised } from '../../core/Language.js';
import type { Actor } from '../../core/play/Actor.js';
import { english } from './BoardMessages.en.js';
import { french } from './BoardMessages.fr.js';

/** The words written on the board and on the score sheet. */
export interface BoardMessages {
  readonly colours: Readonly<Record<Colour, string>>;

  /** The other symbols are written as they are: 5, +2. */
  readonly symbols: Readonly<Partial<Record<CardSymbol, string>>>;
  readonly shortSymbols: Readonly<Partial<Record<CardSymbol, string>>>;
  readonly discardPile: string;
  readonly hand: string;
  readonly emptyHand: string;
  readonly gameOver: string;
  readonly oneRound: string;
  readonly scoresTitle: string;
  readonly scoreColumns: readonly [round: string, winner: string, points: string, total: string];
  readonly noRoundYet: string;
  readonly nobody: string;

  /** A card that has a colour, in the order of the language. `word` is its symbol, already written. */
  card(word: string, colour: Colour, symbol: CardSymbol): string;
  turn(round: number, actor: Actor): string;
  target(score: number): string;
  cards(count: number): string;
  drawPile(size: number): string;
  next(name: string): string;
  direction(seats: string): string;
}

export const BOARD_MESSAGES: Localised<BoardMessages> = { fr: french, en: english };
