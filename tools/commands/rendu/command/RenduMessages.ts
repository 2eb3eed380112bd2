import type { Origin } from '../files/HandedFile.js';
import type { Week } from '../../../read/project/Week.js';
import { translated } from '../../../../src/view/core/Language.js';
import { englishCount, frenchCount, listed } from '../../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../../src/view/core/text/printable.js';
import type { Sentences } from '../../../../src/view/core/text/tell.js';

/** A shallow clone follows one branch only, so a plain fetch would not do. */
const FETCH_RENDUS = '  git fetch origin "+refs/heads/rendu*:refs/remotes/origin/rendu*"';

const FRENCH_ORIGINS: Sentences<Origin> = {
  own: () => 'le vôtre',
  copied: ({ from }) => `copié de ${from}`,
  carried: ({ branch }) => `copié de la branche ${branch}`,
  generated: () => "généré d'après le code",
  outline: () => "généré : des titres seuls, car aucun rapport n'a été trouvé",
};

const french = {
  summary: 'Crée la branche du rendu N, avec son diagramme et son rapport.',
  options: {
    project: 'Votre propre projet, en TypeScript ou en Java : par défaut, celui-ci.',
    step: "Ne rend que l'étape K : un petit projet, son diagramme, son rapport.",
    authors: 'Vos noms, écrits sous le titre du rapport.',
    game: 'Le jeu à rendre. Les autres sont retirés de la branche.',
    notes: 'Un fichier texte : vos difficultés et vos prochaines étapes.',
    archive: 'Écrit aussi un zip : sources, script de lancement, rapport en PDF.',
    noVerify: 'Ne vérifie ni la compilation, ni les tests, ni les diagrammes.',
  },
  steps: {
    uml: 'Vérification des diagrammes…',
    generate: 'Préparation de la branche…',
    report: 'Rédaction du rapport…',
    compile: 'Compilation…',
    test: 'Tests…',
    archive: "Impression du PDF et création de l'archive…",
  },
  noBrowser:
    'Pour imprimer le PDF, il faut Chrome, Chromium ou Edge. Installez-en un (https://www.google.com/chrome, ou sudo apt install chromium), ou donnez son chemin dans la variable POOKEMON_BROWSER.',
  emptyNotes: 'ces notes sont vides.',
  notesAreNoText: "ce n'est pas un fichier texte. Enregistrez vos notes en .txt ou en .md.",
  notGenerated:
    'Attention : npm run generate a échoué. Les diagrammes de la branche peuvent ne pas correspondre au code.',
  noNotes:
    'Sans --notes, le rapport indique que vos difficultés et vos prochaines étapes ne sont pas renseignées.',
  noAuthors: '--authors demande des noms, entre guillemets.',
  warnings: "Attention, voici ce qu'un correcteur relèvera dans ce rendu :",
  tryStep: "Elle contient le jeu complet. Pour ne rendre qu'une étape, bien plus courte : --step K.",
  missingWeeks: (weeks: readonly number[]): readonly string[] => [
    `Attention : ce rendu se fera sans ${listed(
      weeks.map((week) => `la semaine ${week}`),
      'ni',
    )}.`,
    'Si ces rendus sont sur le serveur, récupérez-les, puis refaites celui-ci :',
    FETCH_RENDUS,
  ],
  noSteps: (game: string): string => `Le jeu ${game} n'est pas découpé en étapes : retirez --step.`,
  onlyStep: (step: number, files: number): string =>
    `Elle ne contient que l'étape ${step}, soit ${files} fichiers sources.`,
  interrupted: "Interrompu. Rien n'a été créé.",
  badNumber: (typed: string | undefined, max: number): string =>
    `Il faut le numéro du rendu, de 1 à ${max}${typed === undefined ? '' : `, et non « ${excerpt(typed)} »`}. Par exemple : pookemon rendu 1`,
  wrongBrowser: (path: string): string => `POOKEMON_BROWSER désigne ${path}, qui n'existe pas.`,
  notForOwn: (option: string): string =>
    `--${option} ne vaut que dans une copie de POOkemon, et ce dépôt est le vôtre.`,
  made: ({ branch }: Week, project: string | null): string =>
    `La branche ${branch} est prête${project === null ? '' : `, avec le projet de ${project}`}. Elle contient :`,
  origins: FRENCH_ORIGINS,
  sources: (count: number): string => `votre code, soit ${frenchCount(count, 'fichier')}`,
  signed: ', avec vos noms',
  notSigned: "Attention : vos noms ne peuvent être ajoutés qu'à un rapport en texte.",
  behind: (commits: number): string =>
    `Attention : le serveur a ${frenchCount(commits, 'commit')} que votre branche n'a pas. Pour en tenir compte, faites git pull, puis refaites ce rendu.`,
  onlyGame: (game: string): string => `Le jeu rendu est ${game}.`,
  leftOut: (games: readonly string[]): string => `Elle ne contient pas ${listed(games, 'ni')}.`,
  archived: (path: string): string => `Archive : ${path}`,
  howToPush: (command: string): string => `Rien n'a été envoyé. Pour la rendre : ${command}`,
};

export type RenduMessages = Readonly<typeof french>;

const english: RenduMessages = {
  summary: 'Creates the branch of delivery N, with its diagram and its report.',
  options: {
    project: 'Your own project, in TypeScript or Java: by default, this one.',
    step: 'Hands in step K alone: a small project, its diagram, its report.',
    authors: 'Your names, written under the title of the report.',
    game: 'The game to hand in. The others are left out of the branch.',
    notes: 'A text file: your difficulties and your next steps.',
    archive: 'Also writes a zip: sources, a launch script, the report as a PDF.',
    noVerify: 'Checks neither the compilation, nor the tests, nor the diagrams.',
  },
  steps: {
    uml: 'Checking the diagrams…',
    generate: 'Preparing the branch…',
    report: 'Writing the report…',
    compile: 'Compiling…',
    test: 'Testing…',
    archive: 'Printing the PDF and making the archive…',
  },
  noBrowser:
    'Printing the PDF needs Chrome, Chromium or Edge. Install one (https://www.google.com/chrome, or sudo apt install chromium), or give its path in the variable POOKEMON_BROWSER.',
  emptyNotes: 'these notes are empty.',
  notesAreNoText: 'this is not a text file. Save your notes as .txt or .md.',
  notGenerated: "Warning: npm run generate failed. The branch's diagrams may not agree with the code.",
  noNotes: 'Without --notes, the report says that your difficulties and next steps were not given.',
  noAuthors: '--authors needs names, in quotes.',
  warnings: 'Warning: this is what a teacher will note in this rendu:',
  tryStep: 'It holds the full game. To hand in one step, which is much shorter: --step K.',
  missingWeeks: (weeks) => [
    `Warning: this rendu will lack ${listed(
      weeks.map((week) => `week ${week}`),
      'and',
    )}.`,
    'If the server has those rendus, fetch them, then make this one again:',
    FETCH_RENDUS,
  ],
  noSteps: (game) => `The game ${game} does not come in steps: drop --step.`,
  onlyStep: (step, files) => `It holds step ${step} alone: ${files} source files.`,
  interrupted: 'Interrupted. Nothing was created.',
  badNumber: (typed, max) =>
    `Give the number of the rendu, from 1 to ${max}${typed === undefined ? '' : `, not "${excerpt(typed)}"`}. For example: pookemon rendu 1`,
  wrongBrowser: (path) => `POOKEMON_BROWSER names ${path}, which does not exist.`,
  notForOwn: (option) => `--${option} is only for a copy of POOkemon, and this repository is your own.`,
  made: ({ branch }, project) =>
    `The branch ${branch} is ready${project === null ? '' : `, with the project of ${project}`}. It holds:`,
  origins: {
    own: () => 'yours',
    copied: ({ from }) => `copied from ${from}`,
    carried: ({ branch }) => `copied from the branch ${branch}`,
    generated: () => 'generated from the code',
    outline: () => 'generated: headings only, since no report was found',
  },
  sources: (count) => `your code, ${englishCount(count, 'file')}`,
  signed: ', with your names',
  notSigned: 'Warning: your names can only be added to a report that is a text.',
  behind: (commits) =>
    `Warning: the server has ${englishCount(commits, 'commit')} that your branch lacks. To hand in that work too, do git pull, then make this rendu again.`,
  onlyGame: (game) => `The game handed in is ${game}.`,
  leftOut: (games) => `It leaves out ${listed(games, 'and')}.`,
  archived: (path) => `Archive: ${path}`,
  howToPush: (command) => `Nothing was pushed. To hand it in: ${command}`,
};

export const RENDU_MESSAGES = translated<RenduMessages>({ fr: french, en: english });
