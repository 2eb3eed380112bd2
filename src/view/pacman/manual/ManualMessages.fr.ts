import type { ManualMessages } from './ManualMessages.js';

export const french: ManualMessages = {
  rulesTitle: 'Les règles de Pac-Man',
  aim: 'Mangez toutes les gommes sans vous faire attraper.',
  rules: [
    [
      'Points',
      'Une gomme vaut 10 points, une super-gomme 50, un fruit de 100 à 5\u00a0000. À 10\u00a0000 points, vous gagnez une vie.',
    ],
    [
      'Frayeur',
      'Une super-gomme rend les fantômes bleus. Ils valent alors 200, 400, 800 puis 1\u00a0600. Ils clignotent avant de redevenir dangereux.',
    ],
    [
      'Fantômes',
      'Ils alternent entre leur coin et la poursuite, et font demi-tour à chaque changement. Le tunnel les ralentit.',
    ],
    ['Blinky', 'Le rouge vise Pac-Man, et accélère quand il reste peu de gommes.'],
    ['Pinky', 'Le rose vise quatre cases devant lui.'],
    ['Inky', 'Le cyan le prend en tenaille avec Blinky.'],
    ['Clyde', "L'orange le poursuit de loin, et s'enfuit dès qu'il en est à moins de huit cases."],
    [
      'Niveaux',
      "Tout accélère et la frayeur raccourcit, jusqu'à disparaître. En simulation, finir un niveau compte comme une victoire.",
    ],
  ],
  keys: [
    ['Flèches, ZQSD, WASD', 'Diriger Pac-Man.'],
    ['Entrée', 'Commencer, reprendre ou rejouer.'],
    ['P', 'Mettre en pause.'],
    ['M', 'Couper le son (page).'],
    ['L', 'Ouvrir le mode Apprendre (page).'],
    ['B', "Revenir d'une seconde en arrière (mode Apprendre)."],
    ['N', "Avancer d'une image (mode Apprendre)."],
    ['T', 'Ralentir (mode Apprendre).'],
    ['Échap', 'Mettre en pause (page), ou sauvegarder et quitter (terminal).'],
  ],
  about: {
    cornering: 'Pac-Man coupe les virages, comme sur la borne (par défaut).',
    'plain-turns': "Il ne tourne qu'au centre des cases, comme les fantômes.",
    expert: 'Ne passe que là où il arrive avant les fantômes, et chasse ceux qui sont bleus.',
    random: 'Tourne au hasard, sans faire demi-tour.',
    maze: 'Le labyrinthe : classic (par défaut), test, ou un fichier, en grille de signes ou au format du cours.',
    'start-level': 'Le niveau de départ (1 par défaut).',
    'spare-lives': 'Les vies en réserve (2 par défaut).',
    'extra-life-score': 'Le score qui donne une vie de plus (10000 par défaut).',
    ghosts: 'Les fantômes en jeu, parmi blinky, pinky, inky et clyde ; none pour aucun.',
    'freeze-timetable': "Arrête l'alternance : les fantômes restent en dispersion.",
    'frame-limit':
      "Le nombre d'images au bout duquel la partie s'arrête ; 0 pour aucune limite. Par défaut, six heures de jeu, et une heure en simulation.",
    score: 'Score',
    level: 'Niveau atteint',
    frames: 'Images',
  },
};
