import { englishCount } from '../../core/text/grammar.js';
import type { PositionMessages } from './PositionMessages.js';

export const english: PositionMessages = {
  direction: 'the direction of play is 1 or -1.',
  pendingPhases: 'a card is pending in the phases catch, jump-in and answer, and in no other.',
  pendingColour: 'the pending card has a named colour if it is a Wild or a +4, and only then.',
  pendingTarget: 'the pending card cannot target its own player.',
  catchers: 'catchersLeft cannot be more than the number of opponents.',
  topColour: 'the top discard has a colour, as in "red wild", except for the Wild of the phase first-colour.',
  noNumberLeft: 'no number card is left to turn up: give discardPile.',
  notOver: 'the game is not over: rounds holds no round.',
  tooManyCopies: (card, copies) => `the box holds only ${englishCount(copies, 'card')} "${card}".`,
  cardCount: (count, expected) => `this position has ${count} cards, but the box holds ${expected}.`,
  noSuchSeat: (seat, seats) => `there is no seat ${seat}: they go from 0 to ${seats - 1}.`,
  emptyHand: (player) => `player ${player} has no card: the round would already be over.`,
};
