import type { PositionMessages } from './PositionMessages.js';

export const french: PositionMessages = {
  mixedHand: 'cette main mêle les cartes de plusieurs héros.',
  heroNeeded: 'seul un joueur au statut choosing peut ne pas avoir de héros.',
  emptyBeforeChoice: "un joueur qui choisit son héros n'a encore ni carte ni serviteur.",
  deadButPlaying: 'un héros est à 0 PV : les deux joueurs doivent avoir le statut finished.',
  notTheHerosCard: (card, hero) => `${card} n'est pas une carte du ${hero}.`,
  healthAboveMaximum: (health, maximum) =>
    `${health} PV, c'est plus que le maximum de ce serviteur (${maximum}).`,
  manaAboveMaximum: (mana, maximum) => `${mana} de mana, c'est plus que maxMana (${maximum}).`,
  wrongStatuses: (turn, active, other) =>
    `au tour ${turn}, le joueur actif ne peut pas avoir le statut ${active} et l'autre le statut ${other}. Les héros se choisissent au tour 0, le premier joueur d'abord ; ensuite l'un joue et l'autre attend.`,
};
