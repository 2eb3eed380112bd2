import { translated } from '../../view/core/Language.js';

/** Why a position read from a file is impossible. */
const french = {
  mixedHand: 'cette main mêle les cartes de plusieurs héros.',
  heroNeeded: 'seul un joueur au statut choosing peut ne pas avoir de héros.',
  emptyBeforeChoice: "un joueur qui choisit son héros n'a encore ni carte ni serviteur.",
  deadButPlaying: 'un héros est à 0 PV : les deux joueurs doivent avoir le statut finished.',
  notTheHerosCard: (card: string, hero: string): string => `${card} n'est pas une carte du ${hero}.`,
  healthAboveMaximum: (health: number, maximum: number): string =>
    `${health} PV, c'est plus que le maximum de ce serviteur (${maximum}).`,
  manaAboveMaximum: (mana: number, maximum: number): string =>
    `${mana} de mana, c'est plus que maxMana (${maximum}).`,
  wrongStatuses: (turn: number, active: string, other: string): string =>
    `au tour ${turn}, le joueur actif ne peut pas avoir le statut ${active} et l'autre le statut ${other}. Les héros se choisissent au tour 0, le premier joueur d'abord ; ensuite l'un joue et l'autre attend.`,
};

export type PositionMessages = Readonly<typeof french>;

const english: PositionMessages = {
  mixedHand: 'this hand mixes the cards of several heroes.',
  heroNeeded: 'only a player whose status is choosing may have no hero.',
  emptyBeforeChoice: 'a player who is choosing a hero has no card and no minion yet.',
  deadButPlaying: 'a hero has 0 HP: both players must have the status finished.',
  notTheHerosCard: (card, hero) => `${card} is not one of the ${hero}'s cards.`,
  healthAboveMaximum: (health, maximum) => `${health} HP is more than this minion's maximum (${maximum}).`,
  manaAboveMaximum: (mana, maximum) => `${mana} mana is more than maxMana (${maximum}).`,
  wrongStatuses: (turn, active, other) =>
    `in turn ${turn}, the active player cannot be ${active} while the other is ${other}. Heroes are chosen in turn 0, the first player first; then one plays and the other waits.`,
};

export const POSITION_MESSAGES = translated<PositionMessages>({ fr: french, en: english });
