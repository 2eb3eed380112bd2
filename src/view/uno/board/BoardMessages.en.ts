import { isWild } from '../../../model/uno/cards/faces.js';
import { englishCount } from '../../core/text/grammar.js';
import type { BoardMessages } from './BoardMessages.js';

export const english: BoardMessages = {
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
