import { translated } from '../../src/view/core/Language.js';
import type { Sentences } from '../../src/view/core/text/tell.js';
import { oneLine } from './oneLine.js';
import type { ReadFailure } from './ReadError.js';

export type ReadMessages = Sentences<ReadFailure>;

const french: ReadMessages = {
  'no-program': ({ program }) => `Impossible de lancer ${program} : installez-le, ou ajoutez-le au PATH.`,
  'no-repository': () =>
    "Ce dossier n'est pas dans un dépôt git. Placez-vous dans votre projet, ou créez le dépôt : git init",
  'no-commit': () => "Ce dépôt n'a encore aucun commit : git add --all, puis git commit",
  'too-large': ({ path, file, total }) =>
    `${path} est refusé : la limite est de ${file} Mio par fichier, et de ${total} Mio en tout.`,
  'not-fetched': ({ path }) => `Le contenu de ${path} manque à ce clone.`,
  'git-failed': ({ output }) => `Git a échoué : ${oneLine(output)}`,
};

const english: ReadMessages = {
  'no-program': ({ program }) => `Could not start ${program}: install it, or add it to the PATH.`,
  'no-repository': () =>
    'This folder is not in a git repository. Go to your project, or create the repository: git init',
  'no-commit': () => 'This repository has no commit yet: git add --all, then git commit',
  'too-large': ({ path, file, total }) =>
    `${path} is refused: the limit is ${file} MiB a file, and ${total} MiB in all.`,
  'not-fetched': ({ path }) => `This clone lacks the contents of ${path}.`,
  'git-failed': ({ output }) => `Git failed: ${oneLine(output)}`,
};

export const READ_MESSAGES = translated<ReadMessages>({ fr: french, en: english });
