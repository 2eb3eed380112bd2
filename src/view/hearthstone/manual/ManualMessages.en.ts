import type { ManualMessages } from './ManualMessages.js';

export const english: ManualMessages = {
  welcome: 'Bring the enemy hero to 0 HP. "help NAME" explains a card.',
  moves: [
    ['2', 'Plays card 2 of your hand; "yeti" plays it by its name.'],
    ['2 e1', 'Casts spell 2 on the enemy minion e1, or on the ally a1.'],
    ['p', "Uses the hero power; the Mage's has a target: p h."],
    ['a1 e2', 'Your minion a1 attacks the enemy e2; "a1 h", the hero.'],
    ['yeti footman', 'The same, by their names. A name alone asks for the target.'],
    ['all', 'All your ready minions attack the enemy hero.'],
    ['end', 'Ends the turn.'],
    ['help NAME', 'Explains a card, a hero or a keyword; "help cards".'],
  ],
  about: {
    assignment: "The assignment's rules (the default).",
    original: "The real game's, where the assignment departs from them.",
    'no-strike-back': 'The narrowest reading of the assignment.',
    expert: 'Tries its moves on a copy of the game, and finishes as soon as it can.',
    random: 'Plays at random, while it has a move that does something.',
    heroes:
      'The heroes, in the order of the players: mage, paladin or warrior. Whoever has none chooses. A hero that a scenario fixes stays.',
    'turn-limit': 'A draw after so many turns; 0 for no limit. The default is 0, and 89 in simulate.',
    turns: 'Turns',
    health: "Winner's health",
  },
  rulesTitle: 'Rules of mini HearthStone',
  rules: [
    ['Aim', 'Bring the enemy hero from 30 HP to 0. Armour is lost first.'],
    ['Opening', 'The first player, drawn at random, has 3 cards; the second, 4.'],
    [
      'A turn',
      "Your mana grows by 1 (up to 10) and is refilled, and you draw one of your hero's 8 cards. Play cards, the power (once) and attacks, in any order.",
    ],
    [
      'Minions',
      '3/2 is 3 attack and 2 HP. Each attacks once a turn, from the turn after it arrives. An attacked minion strikes back.',
    ],
  ],
  departures: {
    original:
      '7 minions at most, a minion with 0 attack cannot attack, the Raid Leader gains nothing from its own aura, the Boar has Charge, and the Fireball may hit an ally.',
    'no-strike-back': 'An attacked minion does not strike back.',
  },
  cardsTitle: 'Cards',
  whereCardsAre: '"help cards" lists the cards.',
  common: 'All',
  token: 'Never drawn',
};
