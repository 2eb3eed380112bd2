import { CardSymbol } from '../../../../model/uno/cards/CardSymbol.js';
import type { Colour } from '../../../../model/uno/cards/Colour.js';
import { isWild } from '../../../../model/uno/cards/faces.js';
import { translated } from '../../../core/Language.js';
import type { SeatName } from '../../../core/play/Cast.js';
import { englishCount, frenchCount } from '../../../core/text/grammar.js';
import { COLOUR_WORDS, SYMBOL_WORDS } from '../../words.js';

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
  turn(round: number, actor: SeatName): string;
  target(score: number): string;
  cards(count: number): string;
  drawPile(size: number): string;
  next(name: string): string;
  direction(seats: string): string;
}

const MASCULINE = COLOUR_WORDS;
const FEMININE = { ...MASCULINE, green: 'verte', blue: 'bleue' };

const french: BoardMessages = {
  colours: MASCULINE,
  symbols: SYMBOL_WORDS,
  shortSymbols: { reverse: 'Inv.' },
  discardPile: 'Talon',
  hand: 'Votre main (▸ jouable)',
  emptyHand: 'Main vide',
  gameOver: 'Partie terminée',
  oneRound: 'une seule manche',
  scoresTitle: 'Scores',
  scoreColumns: ['Manche', 'Vainqueur', 'Points', 'Total'],
  noRoundYet: "Aucune manche n'est encore terminée.",
  nobody: 'personne',
  card: (word, colour, symbol) => `${word} ${(symbol === CardSymbol.Reverse ? FEMININE : MASCULINE)[colour]}`,
  turn: (round, actor) => `Manche ${round} · ${actor.isYou ? 'À vous de jouer' : `${actor.name} joue`}`,
  target: (score) => `« scores » · objectif ${score}`,
  cards: (count) => frenchCount(count, 'carte'),
  drawPile: (size) => `pioche ${size}`,
  next: (name) => `ensuite : ${name}`,
  direction: (seats) => `sens ${seats}`,
};

const english: BoardMessages = {
  colours: { red: 'red', yellow: 'yellow', green: 'green', blue: 'blue' },
  symbols: { skip: 'Skip', reverse: 'Reverse', wild: 'Wild' },
  shortSymbols: { reverse: 'Rev.' },
  discardPile: 'Top card',
  hand: 'Your hand (▸ playable)',
  emptyHand: 'Empty hand',
  gameOver: 'Game over',
  oneRound: 'a single round',
  scoresTitle: 'Scores',
  scoreColumns: ['Round', 'Winner', 'Points', 'Total'],
  noRoundYet: 'No round is finished yet.',
  nobody: 'nobody',
  card: (word, colour, symbol) => (isWild({ colour, symbol }) ? `${word} ${colour}` : `${colour} ${word}`),
  turn: (round, actor) => `Round ${round} · ${actor.isYou ? 'Your move' : `${actor.name} to play`}`,
  target: (score) => `"scores" · target ${score}`,
  cards: (count) => englishCount(count, 'card'),
  drawPile: (size) => `draw pile ${size}`,
  next: (name) => `next: ${name}`,
  direction: (seats) => `order ${seats}`,
};

export const BOARD_MESSAGES = translated<BoardMessages>({ fr: french, en: english });
