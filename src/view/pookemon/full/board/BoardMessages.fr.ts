import type { BoardMessages } from './BoardMessages.js';

export const french: BoardMessages = {
  affinities: { earth: 'Terre', water: 'Eau', fire: 'Feu', air: 'Air', ether: 'Ether', lead: 'Plomb' },
  emptySlot: 'vide',
  ready: 'prêt',
  hasAttacked: 'a joué',
  cannotPlay: 'bloqué',
  knockOut: 'KO',
  health: 'PV',
  attack: 'Attaque',
  attackInShort: 'att',
  hand: 'Main',
  handInShort: 'Main (PV/attaque)',
  emptyHand: 'Main vide',
  gameOver: 'Partie terminée',
  turn: (turn, actor) =>
    `${turn === 0 ? 'Ouverture' : `Tour ${turn}`} · ${actor.isYou ? 'À vous de jouer' : `${actor.name} joue`}`,
  piles: ({ deckSize, handSize, discard }) =>
    `pioche ${deckSize} · main ${handSize} · défausse ${discard.length}`,
};
