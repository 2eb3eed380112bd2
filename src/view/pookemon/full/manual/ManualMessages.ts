import { translated } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';

type Variant = 'phase1' | 'phase2';

const french = {
  welcome: 'Éliminez tous les Pokémon adverses.',
  /** What the opening line adds, without powers and with them. */
  invitations: {
    phase1: 'Avec des pouvoirs : --rules phase2',
    phase2: '« aide NOM » explique un pouvoir.',
  } satisfies Record<Variant, string>,
  moves: [
    ['2', 'Place la carte 2 de votre main ; « 2 4 5 » en place trois.'],
    ['1 3', 'Votre Pokémon 1 attaque le Pokémon adverse 3.'],
    ['1 3 2 1', 'Plusieurs coups sur une ligne, placements et pouvoirs compris.'],
    ['tous 3 1', "Tous attaquent le 3 puis, s'il tombe, le 1."],
    ['draca herbi', 'Une attaque, par les noms. Avec un seul nom, la cible vous est demandée.'],
    [
      'p 1 2',
      'Phase 2 : votre Pokémon 1 utilise son pouvoir sur la cible 2. « p » seul vous guide ; « aide NOM » explique un pouvoir.',
    ],
    ['fin', 'Termine le tour sans jouer les attaques restantes.'],
  ] satisfies Glossary,
  about: {
    phase1: 'Le jeu de base.',
    phase2: 'Le jeu avec ses pouvoirs.',
    classic: "Celle du sujet : vise l'avantage, puis le moins de PV, puis tire au sort.",
    expert:
      "La plus forte : elle prépare tout son tour, et frappe ce qui la menace. C'est elle qui conseille.",
    random: 'Joue au hasard, sans jamais renoncer à une attaque.',
    'deck-size':
      'Taille de la pioche du premier joueur, de 3 à 75 (20 par défaut). Le second a une carte de plus.',
    powers: 'La phase 2 avec ces seuls pouvoirs, par exemple kamikaze,soin-total.',
    turns: 'Tours',
    attacks: 'Attaques',
    survivors: 'Pokémon restant au vainqueur',
  },
  rulesTitle: 'Règles de POOkemon',
  /** Each rule under its heading. */
  rules: [
    ['But', "Un joueur qui n'a plus de Pokémon sur son terrain, en main ni dans sa pioche a perdu."],
    [
      'Pokémon',
      'Chacun a de 100 à 200 PV, une attaque de 10 à 40 et une affinité, tirés au hasard à chaque partie.',
    ],
    [
      'Ouverture',
      'Le premier joueur, tiré au sort, a une pioche de 20 cartes ; le second, de 21. Chacun en pioche 5 et en place 3.',
    ],
    [
      'Un tour',
      "Piochez jusqu'à avoir 5 cartes, remplissez vos emplacements vides, puis attaquez : chaque Pokémon peut le faire une fois, dans l'ordre de votre choix.",
    ],
    [
      'Affinités',
      "La Terre bat l'Eau, l'Eau bat le Feu, le Feu bat l'Air, l'Air bat la Terre. Une attaque inflige 10 dégâts de plus avec l'avantage (▲), 10 de moins avec le désavantage (▼).",
    ],
    ['Dégâts', 'La cible ne riposte pas. À 0 PV (KO), elle va à la défausse.'],
    [
      'Plateau',
      "Sous chacun de vos Pokémon prêts, « → 2 » indique les dégâts qu'il infligerait au Pokémon adverse 2.",
    ],
    [
      'Match nul',
      'Après 100 tours de suite sans élimination, ou si les deux derniers Pokémon tombent ensemble.',
    ],
  ] satisfies Glossary,
};

export type ManualMessages = Readonly<typeof french>;

const english: ManualMessages = {
  welcome: "Eliminate all of your opponent's Pokémon.",
  invitations: { phase1: 'With powers: --rules phase2', phase2: '"help NAME" explains a power.' },
  moves: [
    ['2', 'Places card 2 of your hand; "2 4 5" places three.'],
    ['1 3', "Your Pokémon 1 attacks the opponent's Pokémon 3."],
    ['1 3 2 1', 'Several moves on one line, placements and powers included.'],
    ['all 3 1', 'Everyone attacks 3 and then, if it falls, 1.'],
    ['draca herbi', 'An attack, by names. A name alone asks for the target.'],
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

export const MANUAL_MESSAGES = translated<ManualMessages>({ fr: french, en: english });
