import type { Check, Obstacle } from '../RenduError.js';
import type { Week } from '../Week.js';
import { translated } from '../../../src/view/core/Language.js';
import { listed } from '../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../src/view/core/text/printable.js';
import type { Sentences } from '../../../src/view/core/text/tell.js';

/** A shallow clone follows one branch only, so a plain fetch would not do. */
const FETCH_RENDUS = '  git fetch origin "+refs/heads/rendu*:refs/remotes/origin/rendu*"';

/** A pushed branch must go from the server too, or the next push is rejected. */
function removal(branch: string, isRemote: boolean): string {
  if (isRemote) return `  git push ${branch.replace('/', ' --delete ')}`;
  return `  git branch -D ${branch}\n  git push origin --delete ${branch}`;
}

const FRENCH_FAILED: Readonly<Record<Check, string>> = {
  uml: 'Les diagrammes UML ne sont pas à jour, ou le code est illisible : lancez npm run uml, puis faites un commit.',
  compile: 'Le code à rendre ne compile pas (npm run typecheck).',
  test: 'Les tests du code à rendre échouent (npm test).',
};

const FRENCH_OBSTACLES: Sentences<Obstacle> = {
  'no-program': ({ program }) => `Impossible de lancer ${program} : installez-le, ou ajoutez-le au PATH.`,
  'no-repository': () =>
    "Ce dossier n'est pas dans un dépôt git. Placez-vous dans votre projet, ou créez le dépôt : git init",
  'no-commit': () => "Ce dépôt n'a encore aucun commit : git add --all, puis git commit",
  'not-root': ({ folder }) => `${folder} n'est pas la racine d'un dépôt git.`,
  'no-code': () => "Aucune classe TypeScript ou Java n'a été trouvée dans src/.",
  'not-drawn': ({ path }) =>
    `Le code est illisible : corrigez-le, ou dessinez ${path} vous-même. Pour rendre sans diagramme : --no-verify`,
  'too-large': ({ path, file, total }) =>
    `${path} est refusé : la limite est de ${file} Mio par fichier, et de ${total} Mio en tout.`,
  'not-fetched': ({ path }) => `Le contenu de ${path} manque à ce clone.`,
  'no-identity': () =>
    'Git ne connaît pas votre identité. Donnez-la-lui :\n' +
    '  git config --global user.name "Prénom Nom"\n  git config --global user.email "vous@exemple.fr"',
  uncommitted: () =>
    'Ces modifications ne sont dans aucun commit, et manqueraient au rendu. Faites un commit, ou mettez-les de côté : git stash -u',
  'branch-exists': ({ branch, isRemote }) =>
    `La branche ${branch} existe déjà. Choisissez un autre numéro ou, pour refaire ce rendu, supprimez-la, du serveur aussi si elle y est :\n` +
    removal(branch, isRemote),
  'week-committed': ({ path }) =>
    `${path} existe déjà dans ce commit, et serait écrasé. Renommez-le, ou choisissez un autre numéro.`,
  'not-committed': ({ path }) => `Le rendu a besoin de ${path}, qui n'est pas dans ce commit.`,
  'archive-exists': ({ path }) => `${path} existe déjà : déplacez ou supprimez cette archive.`,
  'not-printed': ({ browser, detail }) =>
    `${browser} n'a pas pu imprimer le rapport (${detail}). POOKEMON_BROWSER peut désigner un autre navigateur.`,
  'check-failed': ({ check }) =>
    `${FRENCH_FAILED[check]}\nRien n'a été créé. Pour rendre malgré tout : --no-verify`,
  'not-generated': () =>
    "Les fichiers générés n'ont pas pu être refaits (npm run generate).\nRien n'a été créé. Pour rendre malgré tout : --no-verify",
  'git-failed': () => "Git a échoué. Rien n'a été créé.",
};

const french = {
  summary: 'Crée la branche du rendu N, avec son diagramme et son rapport.',
  options: {
    project: 'Votre propre dépôt, en TypeScript ou en Java : par défaut, celui-ci.',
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
  obstacles: FRENCH_OBSTACLES,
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
  made: ({ branch, report, diagram }: Week, game: string | null): string =>
    `La branche ${branch} est prête${game === null ? '' : `, avec le jeu ${game}, ${diagram} et ${report}`}.`,
  leftOut: (games: readonly string[]): string => `Elle ne contient pas ${listed(games, 'ni')}.`,
  archived: (path: string): string => `Archive : ${path}`,
  howToPush: ({ branch }: Week): string => `Rien n'a été envoyé. Pour la rendre : git push origin ${branch}`,
};

export type RenduMessages = Readonly<typeof french>;

const ENGLISH_FAILED: Readonly<Record<Check, string>> = {
  uml: 'The UML diagrams are out of date, or the code cannot be read: run npm run uml, then commit.',
  compile: 'The code to hand in does not compile (npm run typecheck).',
  test: 'The tests of the code to hand in fail (npm test).',
};

const english: RenduMessages = {
  summary: 'Creates the branch of delivery N, with its diagram and its report.',
  options: {
    project: 'Your own repository, in TypeScript or Java: by default, this one.',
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
  obstacles: {
    'no-program': ({ program }) => `Could not start ${program}: install it, or add it to the PATH.`,
    'no-repository': () =>
      'This folder is not in a git repository. Go to your project, or create the repository: git init',
    'no-commit': () => 'This repository has no commit yet: git add --all, then git commit',
    'not-root': ({ folder }) => `${folder} is not the root of a git repository.`,
    'no-code': () => 'No TypeScript or Java class was found in src/.',
    'not-drawn': ({ path }) =>
      `The code cannot be read: mend it, or draw ${path} yourself. To hand in without a diagram: --no-verify`,
    'too-large': ({ path, file, total }) =>
      `${path} is refused: the limit is ${file} MiB a file, and ${total} MiB in all.`,
    'not-fetched': ({ path }) => `This clone lacks the contents of ${path}.`,
    'no-identity': () =>
      'Git does not know who you are. Tell it:\n' +
      '  git config --global user.name "Your Name"\n  git config --global user.email "you@example.com"',
    uncommitted: () =>
      'These changes are uncommitted, and the rendu would lack them. Commit them, or put them aside: git stash -u',
    'branch-exists': ({ branch, isRemote }) =>
      `The branch ${branch} exists already. Choose another number or, to make this rendu again, delete it, from the server too if it is there:\n` +
      removal(branch, isRemote),
    'week-committed': ({ path }) =>
      `${path} is in this commit already, and would be overwritten. Rename it, or choose another number.`,
    'not-committed': ({ path }) => `The rendu needs ${path}, which is not in this commit.`,
    'archive-exists': ({ path }) => `${path} exists already: move or delete that archive.`,
    'not-printed': ({ browser, detail }) =>
      `${browser} could not print the report (${detail}). POOKEMON_BROWSER can name another browser.`,
    'check-failed': ({ check }) =>
      `${ENGLISH_FAILED[check]}\nNothing was created. To hand in all the same: --no-verify`,
    'not-generated': () =>
      'The generated files could not be made again (npm run generate).\nNothing was created. To hand in all the same: --no-verify',
    'git-failed': () => 'Git failed. Nothing was created.',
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
  made: ({ branch, report, diagram }, game) =>
    `The branch ${branch} is ready${game === null ? '' : `, with the game ${game}, ${diagram} and ${report}`}.`,
  leftOut: (games) => `It leaves out ${listed(games, 'and')}.`,
  archived: (path) => `Archive: ${path}`,
  howToPush: ({ branch }) => `Nothing was pushed. To hand it in: git push origin ${branch}`,
};

export const RENDU_MESSAGES = translated<RenduMessages>({ fr: french, en: english });
