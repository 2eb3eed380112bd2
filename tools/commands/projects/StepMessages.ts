import { translated } from '../../../src/view/core/Language.js';
import { listed } from '../../../src/view/core/text/grammar.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';

const french = {
  summary: "Les étapes d'un jeu : les liste, en lance une, ou en fait un projet.",
  options: {
    game: 'Le jeu. Par défaut, POOkemon.',
    seed: 'La graine : la même redonne la même donne.',
    out: "Écrit l'étape dans ce dossier, comme un projet à part entière.",
    noOpen: "Donne l'adresse d'une étape en page, sans ouvrir le navigateur.",
  },
  noSteps: "Aucun jeu de ce projet n'est découpé en étapes.",
  projectOrGame: '--project ne va pas avec --game ni --step : ceux-ci désignent un programme de pookemon.',
  notEmpty: "ce dossier n'est pas vide. Rien n'a été écrit : choisissez-en un autre.",
  seedWithPage: '--seed ne va pas avec une étape qui se joue dans une page.',
  inPage: (address: string): string => `L'étape se joue dans le navigateur : ${address}`,
  seedWithOut: '--seed ne va pas avec --out : dans le projet, tapez npm start -- --seed N.',
  startWith: (step: number): string =>
    `Chaque étape ajoute des fichiers à la précédente. Commencez par l'étape ${step} :`,
  adviceFor: (step: string): string[] => [
    `  pookemon step ${step}                 pour y jouer`,
    `  pookemon step ${step} --out DOSSIER   pour la lire et la modifier`,
  ],
  others: (games: readonly string[]): string => `Les autres jeux : --game ${listed(games, 'ou')}.`,
  size: (files: number, lines: number): string => `${files} fichiers, ${lines.toLocaleString('fr')} lignes.`,
  brings: (patterns: readonly string[]): string => `Apporte ${listed(patterns, 'et')}.`,
  notAStep: (typed: string, last: number): string =>
    `« ${excerpt(typed)} » n'est pas une étape : ${last === 1 ? "ce jeu n'a que l'étape 1" : `elles vont de 1 à ${last}`}.`,
  needsStep: (option: string): string => `--${option} demande une étape, comme dans « pookemon step 3 ».`,
  written: (step: number, files: number, folder: string): string =>
    `L'étape ${step} est dans ${printable(folder)} (${files} fichiers). Pour la lancer :`,
};

export type StepMessages = Readonly<typeof french>;

const english: StepMessages = {
  summary: "A game's steps: lists them, runs one, or makes a project of one.",
  options: {
    game: 'The game. By default, POOkemon.',
    seed: 'The seed: the same one gives the same deal.',
    out: 'Writes the step into this folder, as a project of its own.',
    noOpen: 'Gives the address of a step that is a page, without opening the browser.',
  },
  noSteps: 'No game of this project comes in steps.',
  projectOrGame: '--project does not go with --game or --step: those name a program of pookemon.',
  notEmpty: 'this folder is not empty. Nothing was written: choose another.',
  seedWithPage: '--seed does not go with a step that is played in a page.',
  inPage: (address) => `The step is played in the browser: ${address}`,
  seedWithOut: '--seed does not go with --out: in the project, type npm start -- --seed N.',
  startWith: (step) => `Each step adds files to the one before. Start with step ${step}:`,
  adviceFor: (step) => [
    `  pookemon step ${step}             to play it`,
    `  pookemon step ${step} --out DIR   to read it and change it`,
  ],
  others: (games) => `The other games: --game ${listed(games, 'or')}.`,
  size: (files, lines) => `${files} files, ${lines.toLocaleString('en')} lines.`,
  brings: (patterns) => `Brings ${listed(patterns, 'and')}.`,
  notAStep: (typed, last) =>
    `"${excerpt(typed)}" is not a step: ${last === 1 ? 'this game has step 1 alone' : `they go from 1 to ${last}`}.`,
  needsStep: (option) => `--${option} needs a step, as in "pookemon step 3".`,
  written: (step, files, folder) => `Step ${step} is in ${printable(folder)} (${files} files). To run it:`,
};

export const STEP_MESSAGES = translated<StepMessages>({ fr: french, en: english });
