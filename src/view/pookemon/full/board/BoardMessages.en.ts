import type { BoardMessages } from './BoardMessages.js';

export const english: BoardMessages = {
  affinities: { earth: 'Earth', water: 'Water', fire: 'Fire', air: 'Air', ether: 'Ether', lead: 'Lead' },
  emptySlot: 'empty',
  ready: 'ready',
  hasAttacked: 'done',
  cannotPlay: 'blocked',
  knockOut: 'KO',
  health: 'HP',
  attack: 'Attack',
  attackInShort: 'att',
  hand: 'Hand',
  handInShort: 'Hand (HP/attack)',
  emptyHand: 'Empty hand',
  gameOver: 'Game over',
  turn: (turn, actor) =>
    `${turn === 0 ? 'Opening' : `Turn ${turn}`} · ${actor.isYou ? 'Your move' : `${actor.name} plays`}`,
  piles: ({ deckSize, handSize, discard }) =>
    `deck ${deckSize} · hand ${handSize} · discard ${discard.length}`,
};
