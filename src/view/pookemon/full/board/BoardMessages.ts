import type { Side } from '../../../../model/pookemon/full/Side.js';
import { translated } from '../../../core/Language.js';
import type { SeatName } from '../../../core/play/Cast.js';

/** The words written on the board. */
const french = {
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
  /** Turn 0 is the opening. */
  turn: (turn: number, actor: SeatName): string =>
    `${turn === 0 ? 'Ouverture' : `Tour ${turn}`} · ${actor.isYou ? 'À vous de jouer' : `${actor.name} joue`}`,
  piles: ({ deckSize, handSize, discard }: Side): string =>
    `pioche ${deckSize} · main ${handSize} · défausse ${discard.length}`,
};

export type BoardMessages = Readonly<typeof french>;

const english: BoardMessages = {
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

export const BOARD_MESSAGES = translated<BoardMessages>({ fr: french, en: english });
