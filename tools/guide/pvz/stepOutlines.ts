import type { StepOutline } from '../../steps/StepOutline.js';

export const STEP_OUTLINES: readonly StepOutline[] = [
  {
    entry: 'app/pvz/steps/page/step1.ts',
    title: 'Plantes contre Zombies',
    summary: {
      fr: 'Le jardin de jour : huit plantes contre des vagues de zombies, avec sauvegarde et réglages.',
      en: 'The garden by day: eight plants against waves of zombies, with a save and settings.',
    },
    controls: [
      ['Des sachets, puis « Commencer »', 'Choisir ses plantes'],
      ['Un sachet ou la pelle, puis une case', 'Planter, ou déterrer'],
      ['Un soleil', 'Le ramasser'],
      ['« Sauvegarder », « Charger »', 'Écrire la partie dans un nouveau fichier, ou en reprendre une'],
      [
        '« Réglages »',
        'Ouvrir un fichier comme `{ "waves": 10, "zombieSpeed": 150 }` : voir `src/model/pvz/Settings.ts`',
      ],
    ],
  },
];
