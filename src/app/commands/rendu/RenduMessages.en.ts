import type { Check } from '../../../coursework/rendu/RenduError.js';
import { listed } from '../../../view/core/text/grammar.js';
import { excerpt } from '../../../view/core/text/printable.js';
import type { RenduMessages } from './RenduMessages.js';

const FAILED: Readonly<Record<Check, string>> = {
  uml: 'The UML diagrams are out of date, or the code cannot be read: run npm run uml, then commit.',
  compile: 'The code to hand in does not compile (npm run typecheck).',
  test: 'The tests of the code to hand in fail (npm test).',
};

export const english: RenduMessages = {
  summary: 'Creates the branch of delivery N, with its diagram and its report.',
  options: {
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
    'no-project': ({ root }) =>
      `The root of this git repository, ${root}, is not that of a POOkemon project.`,
    'no-identity': () =>
      'Git does not know who you are. Tell it:\n' +
      '  git config --global user.name "Your Name"\n  git config --global user.email "you@example.com"',
    uncommitted: () =>
      'These changes are uncommitted, and the rendu would lack them. Commit them, or put them aside: git stash -u',
    'branch-exists': ({ branch, isRemote }) =>
      `The branch ${branch} exists already. Choose another number or, to make this rendu again, delete it:\n` +
      `  git branch ${isRemote ? '-dr' : '-D'} ${branch}`,
    'week-committed': ({ path }) =>
      `${path} is in this commit already, and would be overwritten. Rename it, or choose another number.`,
    'not-committed': ({ path }) => `The rendu needs ${path}, which is not in this commit.`,
    'archive-exists': ({ path }) => `${path} exists already: move or delete that archive.`,
    'not-printed': ({ browser, detail }) =>
      `${browser} could not print the report (${detail}). POOKEMON_BROWSER can name another browser.`,
    'check-failed': ({ check }) =>
      `${FAILED[check]}\nNothing was created. To hand in all the same: --no-verify`,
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
  interrupted: 'Interrupted. Nothing was created.',
  badNumber: (typed, max) =>
    `Give the number of the rendu, from 1 to ${max}${typed === undefined ? '' : `, not "${excerpt(typed)}"`}. For example: pookemon rendu 1`,
  wrongBrowser: (path) => `POOKEMON_BROWSER names ${path}, which does not exist.`,
  made: ({ branch, report, diagram }, game) =>
    `The branch ${branch} is ready, with the game ${game}, ${diagram} and ${report}.`,
  leftOut: (games) => `It leaves out ${listed(games, 'and')}.`,
  archived: (path) => `Archive: ${path}`,
  howToPush: ({ branch }) => `Nothing was pushed. To hand it in: git push origin ${branch}`,
};
