import { translated } from '../../../src/view/core/Language.js';

const french = {
  summary: "Construit le site de la soutenance, qui s'ouvre hors ligne.",
  game: 'Le jeu dont on soutient une étape : par défaut, sa dernière.',
  step: "Ne montre que l'étape K : ses classes, ses patrons, son rapport.",
  tryStep: "Ce site montre tout le projet. Pour ne soutenir qu'une étape : --step K.",
  out: 'Le dossier où écrire le site : par défaut, soutenance.',
  reading: 'Lecture du code…',
  drawing: 'Dessin des diagrammes…',
  stepFails: (step: number, cause: string): string => `Le programme de l'étape ${step} échoue : ${cause}`,
  ready: (folder: string): string =>
    `Le site est prêt dans ${folder}. Ouvrez cette adresse dans un navigateur :`,
};

export type SoutenanceMessages = Readonly<typeof french>;

const english: SoutenanceMessages = {
  summary: 'Builds the site for the oral defence, which opens offline.',
  game: 'The game of which a step is defended: by default, its last.',
  step: 'Shows step K alone: its classes, its patterns, its report.',
  tryStep: 'This site shows the whole project. To defend one step alone: --step K.',
  out: 'The folder to write the site in: by default, soutenance.',
  reading: 'Reading the code…',
  drawing: 'Drawing the diagrams…',
  stepFails: (step, cause) => `The program of step ${step} fails: ${cause}`,
  ready: (folder) => `The site is ready in ${folder}. Open this address in a browser:`,
};

export const SOUTENANCE_MESSAGES = translated<SoutenanceMessages>({ fr: french, en: english });
