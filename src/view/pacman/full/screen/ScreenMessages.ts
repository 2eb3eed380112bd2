import { translated } from '../../../core/Language.js';
import type { Button } from './ArcadeControls.js';

/** What the page and the terminal write around the maze. */
const french = {
  score: 'Score',
  highScore: 'Record',
  level: 'Niveau',
  lives: 'Vies',
  ready: 'Prêt !',
  playerOne: 'Joueur 1',
  paused: 'Pause',
  gameOver: 'Game over',
  replayOver: 'Fin',
  pressEnter: 'Appuyez sur Entrée',
  cast: 'Caractère / Surnom',
  players: { autopilot: 'Pilote automatique', save: 'Rediffusion' },
  characters: { blinky: 'Traqueur', pinky: 'Embusqué', inky: 'Lunatique', clyde: 'Flâneur' },
  bonuses: {
    cherry: 'cerise',
    strawberry: 'fraise',
    peach: 'pêche',
    apple: 'pomme',
    grapes: 'raisin',
    galaxian: 'Galaxian',
    bell: 'cloche',
    key: 'clé',
  },
  steering: 'Flèches, ZQSD ou WASD',
  terminalKeys: ['Flèches, ZQSD, WASD', 'P : pause', 'Échap : quitter'],
  buttons: {
    pause: 'Pause',
    sound: 'Son',
    learn: 'Apprendre',
    frame: 'Image suivante',
    slow: 'Ralenti',
    rewind: 'Retour 1 s',
  } satisfies Record<Exclude<Button, 'confirm'> | 'sound', string>,
  learning: {
    title: 'Dans la tête des fantômes',
    legend:
      'Le carré est la cible ; le trait, le chemin que suivrait le fantôme si elle ne bougeait pas. Les cases sont notées (rangée, colonne), et les durées en images : 60 par seconde.',
    states: {
      scatter: 'dispersion',
      chase: 'poursuite',
      frightened: 'effrayé',
      'frightened-end': 'clignotant',
      dead: 'mangé',
    },
    penStates: { in: 'attend', 'get-out': 'sort', out: 'dehors', 'get-in': 'rentre' },
    tactics: {
      blinky: 'Quand il poursuit, il vise Pac-Man.',
      pinky: 'Quand il poursuit, il vise 4 cases devant Pac-Man.',
      inky: "Quand il poursuit, il vise à l'opposé de Blinky.",
      clyde: "Quand il poursuit, il vise Pac-Man s'il est à 8 cases ou plus.",
    },
    labels: {
      frame: 'Image',
      dotsLeft: 'Gommes restantes',
      timetable: 'Alternance',
      fright: 'Frayeur',
      noDotTimer: 'Images sans gomme',
      globalCounter: 'Compteur global',
      mode: 'Mode',
      target: 'Cible',
      speed: 'Vitesse',
      dotCounter: 'Compteur de gommes',
    },
  },
  tooSmall: (columns: number, rows: number, neededColumns: number, neededRows: number): string =>
    `La fenêtre est trop petite : ${columns} × ${rows}, alors qu'il faut ${neededColumns} colonnes et ${neededRows} lignes. Agrandissez-la, ou quittez avec Échap.`,
};

export type ScreenMessages = Readonly<typeof french>;

const english: ScreenMessages = {
  score: 'Score',
  highScore: 'High score',
  level: 'Level',
  lives: 'Lives',
  ready: 'Ready!',
  playerOne: 'Player one',
  paused: 'Pause',
  gameOver: 'Game over',
  replayOver: 'The end',
  pressEnter: 'Press Enter',
  cast: 'Character / Nickname',
  players: { autopilot: 'Autopilot', save: 'Replay' },
  characters: { blinky: 'Shadow', pinky: 'Speedy', inky: 'Bashful', clyde: 'Pokey' },
  bonuses: {
    cherry: 'cherry',
    strawberry: 'strawberry',
    peach: 'peach',
    apple: 'apple',
    grapes: 'grapes',
    galaxian: 'Galaxian',
    bell: 'bell',
    key: 'key',
  },
  steering: 'Arrows, WASD or ZQSD',
  terminalKeys: ['Arrows, WASD, ZQSD', 'P: pause', 'Esc: quit'],
  buttons: {
    pause: 'Pause',
    sound: 'Sound',
    learn: 'Learn',
    frame: 'Next frame',
    slow: 'Slow motion',
    rewind: 'Back 1 s',
  },
  learning: {
    title: 'What the ghosts think',
    legend:
      'The square is the target; the line, the way that the ghost would go if its target stood still. Tiles are written (row, column), and times in frames: 60 a second.',
    states: {
      scatter: 'scatter',
      chase: 'chase',
      frightened: 'frightened',
      'frightened-end': 'flashing',
      dead: 'eaten',
    },
    penStates: { in: 'waiting', 'get-out': 'leaving', out: 'outside', 'get-in': 'entering' },
    tactics: {
      blinky: 'When he chases, he aims at Pac-Man.',
      pinky: 'When he chases, he aims 4 tiles ahead of Pac-Man.',
      inky: 'When he chases, he aims opposite Blinky.',
      clyde: 'When he chases, he aims at Pac-Man from 8 tiles or more.',
    },
    labels: {
      frame: 'Frame',
      dotsLeft: 'Dots left',
      timetable: 'Timetable',
      fright: 'Fright',
      noDotTimer: 'Frames with no dot',
      globalCounter: 'Global counter',
      mode: 'Mode',
      target: 'Target',
      speed: 'Speed',
      dotCounter: 'Dot counter',
    },
  },
  tooSmall: (columns, rows, neededColumns, neededRows) =>
    `The window is too small: ${columns} × ${rows}, where ${neededColumns} columns and ${neededRows} rows are needed. Enlarge it, or quit with Esc.`,
};

export const SCREEN_MESSAGES = translated<ScreenMessages>({ fr: french, en: english });
