import type { Affinity } from '../../../../model/pookemon/full/Affinity.js';
import type { Side } from '../../../../model/pookemon/full/Side.js';
import { translated } from '../../../core/Language.js';
import type { SeatName } from '../../../core/play/Cast.js';

/** The words written on the board. */
export interface BoardMessages {
  readonly affinities: Readonly<Record<Affinity, string>>;
  readonly emptySlot: string;
  readonly ready: string;
  readonly hasAttacked: string;
  readonly cannotPlay: string;
  readonly knockOut: string;
  readonly health: string;
  readonly attack: string;
  readonly attackInShort: string;
  readonly hand: string;
  readonly handInShort: string;
  readonly emptyHand: string;
  readonly gameOver: string;

  /** Turn 0 is the opening. */
  turn(turn: number, actor: SeatName): string;
  piles(side: Side): string;
}

const french: BoardMessages = {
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
