// The French names of the cards and of the players.
import type { Seat } from '../../model/core/Seat.js';
import { CardSymbol } from '../../model/uno/cards/CardSymbol.js';
import { Colour } from '../../model/uno/cards/Colour.js';
import { type CardName, faceOf } from '../../model/uno/cards/faces.js';

/** The seat of whoever sits in front of the screen. The others are the computer's. */
export const HUMAN_SEAT: Seat = 0;

export const COLOUR_WORDS: Readonly<Record<Colour, string>> = {
  [Colour.Red]: 'rouge',
  [Colour.Yellow]: 'jaune',
  [Colour.Green]: 'vert',
  [Colour.Blue]: 'bleu',
};

/** The other symbols are written as they are: 5, +2. */
export const SYMBOL_WORDS: Readonly<Partial<Record<CardSymbol, string>>> = {
  [CardSymbol.Skip]: 'Passer',
  [CardSymbol.Reverse]: 'Inversion',
  [CardSymbol.Wild]: 'Joker',
};

/** "[5 rouge]", "[Joker]". The brackets keep a card's figure apart from the numbers around it. */
export function cardWords(name: CardName): string {
  const { colour, symbol } = faceOf(name);
  const word = SYMBOL_WORDS[symbol] ?? symbol;
  return colour === null ? `[${word}]` : `[${word} ${COLOUR_WORDS[colour]}]`;
}

export function playerName(seat: Seat): string {
  return seat === HUMAN_SEAT ? 'Vous' : `Ordi ${seat}`;
}
