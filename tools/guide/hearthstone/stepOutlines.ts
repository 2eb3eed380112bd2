import type { StepOutline } from '../../steps/StepOutline.js';

/** Two Paladins let six turns go by, so that the first can pay for a Champion. */
const OPENING = ['2', '2', ...Array.from({ length: 6 }, () => ['', 'fin']).flat()];

export const STEP_OUTLINES: readonly StepOutline[] = [
  {
    entry: 'app/hearthstone/steps/step1.ts',
    title: 'Mini HearthStone',
    summary: {
      fr: 'Tout le sujet : deux humains, trois héros et quatorze cartes.',
      en: 'The whole subject: two humans, three heroes and fourteen cards.',
    },
    controls: [
      ['`2`', 'Jouer la carte 2 de sa main'],
      ['`2 e1`, `2 a1`', 'Lancer le sort 2 sur le serviteur 1 de son adversaire, ou sur le sien'],
      ['`p`, `p h`', 'Utiliser le pouvoir de son héros, sans cible ou sur le héros adverse'],
      ['`a1 e2`, `a1 h`', 'Attaquer un serviteur, ou le héros adverse, avec son serviteur 1'],
      ['`fin`', 'Terminer son tour'],
      ['`quitter`', 'Arrêter la partie'],
    ],
    tour: {
      seed: 2,
      typed: [...OPENING, '', '3', 'a1 h', 'a1 h', 'fin', '', 'p', 'fin'],
      stops: {
        'Hero.drawCard': 'FactoryMethod',
        'Paladin.createOwnCard': 'FactoryMethod',
        'MoveController.obey': 'MVC',
        'Lifesteal.afterDealing': 'Decorator',
      },
      painter: 'app/hearthstone/paintObjects.ts',
      skippedTurns: 6,
    },
  },
];
