import type { PositionMessages } from './PositionMessages.js';

export const english: PositionMessages = {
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
