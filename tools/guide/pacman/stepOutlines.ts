import type { StepOutline } from '../../steps/StepOutline.js';

const STEP = {
  title: 'Pac-Man',
  controls: [
    ['Les flèches', 'Partir, et diriger Pac-Man'],
    ['Espace', 'Mettre en pause, ou continuer'],
    [
      '« Autre labyrinthe »',
      'Ouvrir un fichier : une rangée par ligne, avec les signes de `src/model/pacman/maze/Tile.ts`',
    ],
  ],
} as const;

export const STEP_OUTLINES: readonly StepOutline[] = [
  {
    ...STEP,
    entry: 'app/pacman/steps/page/step1.ts',
    summary: {
      fr: 'Pac-Man parcourt le labyrinthe, au clavier.',
      en: 'Pac-Man goes through the maze, under the keyboard.',
    },
  },
  {
    ...STEP,
    entry: 'app/pacman/steps/page/step2.ts',
    summary: {
      fr: 'Pac-Man mange les gommes, et Blinky le poursuit.',
      en: 'Pac-Man eats the dots, and Blinky chases him.',
    },
  },
  {
    ...STEP,
    entry: 'app/pacman/steps/page/step3.ts',
    summary: {
      fr: 'Des niveaux, des vies, et quatre fantômes avec leurs modes et leur maison.',
      en: 'Levels, lives, and four ghosts with their modes and their house.',
    },
  },
  {
    ...STEP,
    entry: 'app/pacman/steps/page/step4.ts',
    summary: {
      fr: 'Tout le jeu de la borne : les fruits, la vie en plus, Elroy et les virages coupés.',
      en: 'The whole arcade game: fruit, the extra life, Elroy and cornering.',
    },
  },
];
