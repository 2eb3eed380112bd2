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
  partial: ({ unread }) => `généré d'après le code, sans ce qui est illisible : ${unread.join(', ')}`,
  outline: () => "généré : des titres seuls, car aucun rapport n'a été trouvé",
};

const french = {
  summary: 'Crée la branche du rendu N, avec son diagramme et son rapport.',
  options: {
    project: 'Votre propre projet, en TypeScript ou en Java : par défaut, celui-ci.',
    step: "Dans POOkemon, l'étape à rendre : par défaut N, ou la dernière.",
    authors: 'Vos noms, écrits sous le titre du rapport.',
    game: 'Dans POOkemon, le jeu dont une étape est rendue.',
    notes: 'Un fichier texte : vos difficultés et vos prochaines étapes.',
    archive: 'Écrit aussi un zip : sources, script de lancement, rapport en PDF.',
    noVerify: 'Rend même une étape qui échoue, ou sans des sources que git ignore.',
  },
  steps: {
    typecheck: 'Compilation…',
    test: 'Tests…',
    archive: "Impression du PDF et création de l'archive…",
  },
  emptyNotes: 'ces notes sont vides.',
  notesAreNoText: "ce n'est pas un fichier texte. Enregistrez vos notes en .txt ou en .md.",
  noNotes: 'Pour ajouter au rapport vos difficultés et vos prochaines étapes : --notes FICHIER.',
  noAuthors: '--authors demande des noms, entre guillemets.',
  warnings: "Attention, voici ce qu'un correcteur relèvera dans ce rendu :",
  missingWeeks: (weeks: readonly number[]): readonly string[] => [
    `Attention : ce rendu se fera sans ${listed(
      weeks.map((week) => `la semaine ${week}`),
      'ni',
    )}.`,
    'Si ces rendus sont sur le serveur, récupérez-les, puis refaites celui-ci :',
    FETCH_RENDUS,
  ],
  noSteps: (game: string, file: string): string =>
    `Le jeu ${game} n'a pas d'étape à rendre : décrivez-en une dans ${file}.`,
  onlyStep: (step: number, game: string): string => `Elle ne contient que l'étape ${step} du jeu ${game}.`,
  interrupted: "Interrompu. Rien n'a été créé.",
  badNumber: (typed: string | undefined, max: number): string =>
    `Il faut le numéro du rendu, de 1 à ${max}${typed === undefined ? '' : `, et non « ${excerpt(typed)} »`}. Par exemple : pookemon rendu 1`,
  notForOwn: (option: string): string =>
    `--${option} ne vaut que dans une copie de POOkemon, et ce dépôt est le vôtre.`,
  made: ({ branch }: Week, project: string | null): string =>
    `La branche ${branch} est prête${project === null ? '' : `, avec le projet de ${project}`}. Elle contient :`,
  origins: FRENCH_ORIGINS,
  sources: (count: number): string => `votre code, soit ${frenchCount(count, 'fichier')}`,
  additions: { authors: 'avec vos noms', notes: 'avec vos notes' },
  notSigned: "Attention : vos noms ne peuvent être ajoutés qu'à un rapport en texte.",
  behind: (commits: number): string =>
    `Attention : le serveur a ${frenchCount(commits, 'commit')} que votre branche n'a pas. Pour en tenir compte, faites git pull, puis refaites ce rendu.`,
  archived: (path: string): string => `Archive : ${path}`,
  howToPush: (command: string): string => `Rien n'a été envoyé. Pour la rendre : ${command}`,
};

export type RenduMessages = Readonly<typeof french>;

const english: RenduMessages = {
  summary: 'Creates the branch of delivery N, with its diagram and its report.',
  options: {
    project: 'Your own project, in TypeScript or Java: by default, this one.',
    step: 'In POOkemon, the step to hand in: by default N, or the last.',
    authors: 'Your names, written under the title of the report.',
    game: 'In POOkemon, the game of which a step is handed in.',
    notes: 'A text file: your difficulties and your next steps.',
    archive: 'Also writes a zip: sources, a launch script, the report as a PDF.',
    noVerify: 'Hands in even a step that fails, or without sources that git ignores.',
  },
  steps: {
    typecheck: 'Compiling…',
    test: 'Testing…',
    archive: 'Printing the PDF and making the archive…',
  },
  emptyNotes: 'these notes are empty.',
  notesAreNoText: 'this is not a text file. Save your notes as .txt or .md.',
  noNotes: 'To add your difficulties and your next steps to the report: --notes FILE.',
  noAuthors: '--authors needs names, in quotes.',
  warnings: 'Warning: this is what a teacher will note in this rendu:',
  missingWeeks: (weeks) => [
    `Warning: this rendu will lack ${listed(
      weeks.map((week) => `week ${week}`),
      'and',
    )}.`,
    'If the server has those rendus, fetch them, then make this one again:',
    FETCH_RENDUS,
  ],
  noSteps: (game, file) => `The game ${game} has no step to hand in: describe one in ${file}.`,
  onlyStep: (step, game) => `It holds step ${step} of the game ${game}, and nothing else.`,
  interrupted: 'Interrupted. Nothing was created.',
  badNumber: (typed, max) =>
    `Give the number of the rendu, from 1 to ${max}${typed === undefined ? '' : `, not "${excerpt(typed)}"`}. For example: pookemon rendu 1`,
  notForOwn: (option) => `--${option} is only for a copy of POOkemon, and this repository is your own.`,
  made: ({ branch }, project) =>
    `The branch ${branch} is ready${project === null ? '' : `, with the project of ${project}`}. It holds:`,
  origins: {
    own: () => 'yours',
    copied: ({ from }) => `copied from ${from}`,
    carried: ({ branch }) => `copied from the branch ${branch}`,
    generated: () => 'generated from the code',
    partial: ({ unread }) => `generated from the code, without what cannot be read: ${unread.join(', ')}`,
    outline: () => 'generated: headings only, since no report was found',
  },
  sources: (count) => `your code, ${englishCount(count, 'file')}`,
  additions: { authors: 'with your names', notes: 'with your notes' },
  notSigned: 'Warning: your names can only be added to a report that is a text.',
  behind: (commits) =>
    `Warning: the server has ${englishCount(commits, 'commit')} that your branch lacks. To hand in that work too, do git pull, then make this rendu again.`,
  archived: (path) => `Archive: ${path}`,
  howToPush: (command) => `Nothing was pushed. To hand it in: ${command}`,
};

export const RENDU_MESSAGES = translated<RenduMessages>({ fr: french, en: english });
