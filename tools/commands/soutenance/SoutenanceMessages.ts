import { translated } from '../../../src/view/core/Language.js';

const french = {
  summary: "Construit le site de la soutenance, qui s'ouvre hors ligne.",
  project: 'Le dossier du projet. Par défaut, celui où vous êtes.',
  game: 'Soutient plutôt un programme de pookemon : la dernière étape de ce jeu.',
  step: "Ne montre que l'étape K : ses classes, ses patrons, son rapport.",
  ofKit:
    'Ce site montre les programmes de pookemon. Pour le vôtre : --project DOSSIER. Pour une seule étape : --step K.',
  out: 'Le dossier où écrire le site : par défaut, soutenance, dans le projet.',
  drawing: (title: string): string => `${title} : dessin des diagrammes…`,
  stepFails: (step: number, cause: string): string => `Le programme de l'étape ${step} échoue : ${cause}`,
  ready: (folder: string): string =>
    `Le site est prêt dans ${folder}. Ouvrez cette adresse dans un navigateur :`,
};

export type SoutenanceMessages = Readonly<typeof french>;

const english: SoutenanceMessages = {
  summary: 'Builds the site for the oral defence, which opens offline.',
  project: "The project's folder. By default, the one that you are in.",
  game: "Defends a program of pookemon instead: this game's last step.",
  step: 'Shows step K alone: its classes, its patterns, its report.',
  ofKit: "This site shows pookemon's own programs. For yours: --project DIR. For one step alone: --step K.",
  out: 'The folder to write the site in: by default, soutenance, in the project.',
  drawing: (title) => `${title}: drawing the diagrams…`,
  stepFails: (step, cause) => `The program of step ${step} fails: ${cause}`,
  ready: (folder) => `The site is ready in ${folder}. Open this address in a browser:`,
};

export const SOUTENANCE_MESSAGES = translated<SoutenanceMessages>({ fr: french, en: english });
