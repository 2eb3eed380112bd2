import type { StepOutline } from '../../steps/StepOutline.js';

export const STEP_OUTLINES: readonly StepOutline[] = [
  {
    entry: 'app/uno/steps/step1.ts',
    title: 'UNO',
    summary: {
      fr: 'Le jeu classique : un humain affronte des ordinateurs.',
      en: 'The classic game: a human against computers.',
    },
    controls: [
      ['`3`', 'Jouer la carte 3 de sa main, ou donner la réponse 3 à une question'],
      ['`1 uno`', 'Jouer son avant-dernière carte, en annonçant UNO'],
      ['Une ligne vide', 'Piocher, ou garder la carte piochée'],
      ['`quitter`', 'Arrêter la partie'],
    ],
    tour: {
      seed: 7,
      typed: ['2', '2', '2'], // Two opponents, one round, then a +2.
      stops: {
        'ClassicRulesFactory.create': 'Factory',
        'Board.setUp': 'Singleton',
        'HumanPlayer.chooseCard': 'MVC',
        'ComputerPlayer.chooseCard': 'Strategy',
        'CompositeEffect.apply': 'Composite',
        'DrawEffect.apply': 'Composite',
        'SkipEffect.apply': 'Composite',
      },
      painter: 'app/uno/paintObjects.ts',
    },
  },
];
