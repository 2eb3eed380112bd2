import type { ManualMessages } from './ManualMessages.js';

export const english: ManualMessages = {
  welcome: "Eliminate all of your opponent's Pokémon.",
  invitations: { phase1: 'With powers: --rules phase2', phase2: '"help NAME" explains a power.' },
  moves: [
    ['2', 'Places card 2 of your hand; "2 4 5" places three.'],
    ['1 3', "Your Pokémon 1 attacks the opponent's Pokémon 3."],
    ['draca herbi', 'The same, by their names. A name alone asks for the target.'],
    [
      'p 1 2',
      'Phase 2: your Pokémon 1 uses its power on target 2. "p" alone guides you; "help NAME" explains a power.',
    ],
    ['end', 'Ends the turn without the remaining attacks.'],
  ],
  about: {
    phase1: 'The base game.',
    phase2: 'The game with its powers.',
    classic: "The assignment's: it aims for the advantage, then the least health, then picks at random.",
    expert: 'The strongest: it plans its whole turn, and strikes what threatens it. It gives the hints.',
    random: 'Plays at random, but never gives up an attack.',
    'deck-size':
      "The size of the first player's deck, from 3 to 75 (20 by default). The second has one card more.",
    powers: 'Phase 2 with these powers only, such as kamikaze,full-heal.',
    turns: 'Turns',
    attacks: 'Attacks',
    survivors: "Winner's survivors",
  },
  rulesTitle: 'The rules of POOkemon',
  rules: [
    ['Aim', 'A player with no Pokémon left on the field, in hand or in the deck has lost.'],
    [
      'Pokémon',
      'Each has 100 to 200 HP, an attack of 10 to 40 and an affinity, drawn at random for each game.',
    ],
    [
      'Opening',
      'The first player, drawn at random, has a deck of 20 cards, and the second of 21. Each draws 5 and places 3.',
    ],
    [
      'A turn',
      'Draw until you hold 5 cards, fill your empty slots, then attack: each Pokémon may do so once, in any order.',
    ],
    [
      'Affinities',
      'Earth beats Water, Water beats Fire, Fire beats Air, Air beats Earth. An attack deals 10 more with the advantage (▲), and 10 less with the disadvantage (▼).',
    ],
    ['Damage', 'The target does not strike back. At 0 HP (KO) it goes to the discard pile.'],
    ['The board', 'Under each of your ready Pokémon, "→ 2" gives the damage that it would deal to enemy 2.'],
    ['A draw', 'After 100 turns in a row without an elimination, or if the last two Pokémon fall together.'],
  ],
};
