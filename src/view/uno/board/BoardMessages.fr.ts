import { CardSymbol } from '../../../model/uno/cards/CardSymbol.js';
import { frenchCount } from '../../core/text/grammar.js';
import type { BoardMessages } from './BoardMessages.js';

const MASCULINE = { red: 'rouge', yellow: 'jaune', green: 'vert', blue: 'bleu' };
const FEMININE = { ...MASCULINE, green: 'verte', blue: 'bleue' };

export const french: BoardMessages = {
  colours: MASCULINE,
  symbols: { skip: 'Passer', reverse: 'Inversion', wild: 'Joker' },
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
