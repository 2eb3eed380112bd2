import type { ManualMessages } from './ManualMessages.js';

export const french: ManualMessages = {
  welcome: 'Éliminez tous les Pokémon adverses.',
  invitations: { phase1: 'Avec des pouvoirs : --rules phase2', phase2: '« aide NOM » explique un pouvoir.' },
  moves: [
    ['2', 'Place la carte 2 de votre main ; « 2 4 5 » en place trois.'],
    ['1 3', 'Votre Pokémon 1 attaque le Pokémon adverse 3.'],
    ['draca herbi', 'De même, par leurs noms. Avec un seul nom, la cible vous est demandée.'],
    [
      'p 1 2',
      'Phase 2 : votre Pokémon 1 utilise son pouvoir sur la cible 2. « p » seul vous guide ; « aide NOM » explique un pouvoir.',
    ],
    ['fin', 'Termine le tour sans jouer les attaques restantes.'],
  ],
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
  ],
};
