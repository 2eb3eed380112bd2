import { translated } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';

const french = {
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
  ] satisfies Glossary,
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
  ] satisfies Glossary,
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

export type ManualMessages = Readonly<typeof french>;

const english: ManualMessages = {
  rulesTitle: 'The rules of Pac-Man',
  aim: 'Eat every dot without being caught.',
  rules: [
    ['Points', 'A dot is worth 10, an energizer 50, a fruit 100 to 5,000. At 10,000 points, an extra life.'],
    [
      'Fright',
      'An energizer turns the ghosts blue. They are then worth 200, 400, 800 and 1,600. They flash before they are dangerous again.',
    ],
    [
      'Ghosts',
      'They alternate between their corners and the chase, and turn round at each change. The tunnel slows them.',
    ],
    ['Blinky', 'The red one aims at Pac-Man, and speeds up when few dots are left.'],
    ['Pinky', 'The pink one aims four tiles ahead of him.'],
    ['Inky', 'The cyan one closes a pincer with Blinky.'],
    ['Clyde', 'The orange one chases him from afar, and runs off within eight tiles.'],
    [
      'Levels',
      'Everything speeds up, and fright shortens until there is none. In a simulation, to clear a level counts as a win.',
    ],
  ],
  keys: [
    ['Arrows, WASD, ZQSD', 'Steer Pac-Man.'],
    ['Enter', 'Start, resume or play again.'],
    ['P', 'Pause.'],
    ['M', 'Mute (page).'],
    ['L', 'Open learn mode (page).'],
    ['B', 'Go back a second (learn mode).'],
    ['N', 'Show the next frame (learn mode).'],
    ['T', 'Slow down (learn mode).'],
    ['Esc', 'Pause (page), or save and quit (terminal).'],
  ],
  about: {
    cornering: 'Pac-Man cuts corners, as in the arcade (the default).',
    'plain-turns': 'He turns only at the centres of tiles, as ghosts do.',
    expert: 'Goes only where he arrives before the ghosts, and hunts the blue ones.',
    random: 'Turns at random, but never back.',
    maze: "The maze: classic (the default), test, or a file, as a grid of signs or in the course's format.",
    'start-level': 'The level to start on (1 by default).',
    'spare-lives': 'The spare lives (2 by default).',
    'extra-life-score': 'The score that gives an extra life (10000 by default).',
    ghosts: 'The ghosts in play, among blinky, pinky, inky and clyde; or none.',
    'freeze-timetable': 'Stops the timetable: the ghosts stay in scatter.',
    'frame-limit':
      'A game stops after so many frames; 0 for no limit. The default is six hours of play, and one hour in a simulation.',
    score: 'Score',
    level: 'Level reached',
    frames: 'Frames',
  },
};

export const MANUAL_MESSAGES = translated<ManualMessages>({ fr: french, en: english });
