import { translated } from '../../../../src/view/core/Language.js';
import type { Sentences } from '../../../../src/view/core/text/tell.js';
import { shellLine } from '../../cli/shellLine.js';
import type { Check, Obstacle } from '../RenduError.js';

export type ObstacleMessages = Sentences<Obstacle>;

/** A pushed branch must go from the server too, or the next push is rejected. */
function removal({ branch, isRemote, remote, ref }: Extract<Obstacle, { kind: 'branch-exists' }>): string {
  const local = isRemote ? [] : [['git', 'branch', '-D', branch]];
  return [...local, ['git', 'push', remote, '--delete', ref]]
    .map((words) => `  ${shellLine(words)}`)
    .join('\n');
}

/** Git must forget the inner repository before it can take its files. */
function adoption(path: string): string {
  return `  ${shellLine(['git', 'rm', '--cached', path])}\n  ${shellLine(['git', 'add', path])}`;
}

const FRENCH_FAILED: Readonly<Record<Check, string>> = {
  typecheck: 'Le code à rendre ne compile pas (npm run typecheck).',
  test: 'Les tests du code à rendre échouent (npm test).',
};

const french: ObstacleMessages = {
  'not-root': ({ folder }) => `${folder} n'est pas le dossier d'un projet, dans un dépôt git.`,
  'which-project': () =>
    'Chacun de ces dossiers peut être le projet à rendre. Choisissez avec --project DOSSIER.',
  ambiguous: ({ of, expected }) =>
    `Chacun de ces fichiers peut être ${of === 'report' ? 'le rapport' : 'le diagramme de classes'}. Nommez le bon ${expected}, puis faites un commit.`,
  unsealed: ({ path, expected }) =>
    `${path} vient de la version 0.1, et diffère du code. Si vous l'avez modifié, nommez-le ${expected} ; sinon, supprimez-le. Puis faites un commit.`,
  ignored: () =>
    'Git ignore ces fichiers : ils manqueraient au rendu, ou seraient effacés en changeant de branche. Ajoutez-les avec git add -f, puis faites un commit ; ou déplacez-les.',
  'inner-repository': ({ path }) =>
    `${path} est un autre dépôt git, dont le code manquerait au rendu. Sortez-en le dossier .git, tapez ce qui suit, puis faites un commit. Pour rendre sans lui : --no-verify\n` +
    adoption(path),
  link: ({ path }) =>
    `${path} est un lien, et un rendu n'en suit aucun. Remplacez-le par une copie, puis faites un commit.`,
  'in-the-way': ({ path, wanted }) => `${path} empêche d'écrire le fichier ${wanted}. Renommez-le.`,
  'no-code': () =>
    "Il n'y a rien à rendre : ce commit n'a ni classe TypeScript ou Java lisible, ni diagramme, ni rapport.",
  'no-identity': () =>
    'Git ne connaît pas votre identité. Donnez-la-lui :\n' +
    '  git config --global user.name "Prénom Nom"\n  git config --global user.email "vous@exemple.fr"',
  uncommitted: () =>
    'Ces modifications ne sont dans aucun commit, et manqueraient au rendu. Faites un commit, ou mettez-les de côté : git stash -u',
  'branch-exists': (existing) =>
    `La branche ${existing.branch} existe déjà. Choisissez un autre numéro ou, pour refaire ce rendu, supprimez-la, du serveur aussi si elle y est :\n` +
    removal(existing),
  'week-committed': ({ path }) =>
    `${path} existe déjà dans ce commit, et serait écrasé. Renommez-le, ou choisissez un autre numéro.`,
  'archive-exists': ({ path }) => `${path} existe déjà : déplacez ou supprimez cette archive.`,
  'check-failed': ({ check }) =>
    `${FRENCH_FAILED[check]}\nRien n'a été créé. Pour rendre malgré tout : --no-verify`,
};

const ENGLISH_FAILED: Readonly<Record<Check, string>> = {
  typecheck: 'The code to hand in does not compile (npm run typecheck).',
  test: 'The tests of the code to hand in fail (npm test).',
};

const english: ObstacleMessages = {
  'not-root': ({ folder }) => `${folder} is not the folder of a project, in a git repository.`,
  'which-project': () => 'Any of these folders may be the project to hand in. Choose with --project DIR.',
  ambiguous: ({ of, expected }) =>
    `Any of these files may be ${of === 'report' ? 'the report' : 'the class diagram'}. Name the right one ${expected}, then commit.`,
  unsealed: ({ path, expected }) =>
    `${path} comes from version 0.1, and differs from the code. If you have changed it, name it ${expected}; if not, delete it. Then commit.`,
  ignored: () =>
    'Git ignores these files: the rendu would lack them, or a change of branch would erase them. Add them with git add -f, then commit; or move them away.',
  'inner-repository': ({ path }) =>
    `${path} is another git repository, whose code the rendu would lack. Move its .git away, type what follows, then commit. To hand in without it: --no-verify\n` +
    adoption(path),
  link: ({ path }) => `${path} is a link, and a rendu follows none. Replace it with a copy, then commit.`,
  'in-the-way': ({ path, wanted }) => `${path} is in the way of the file ${wanted}. Rename it.`,
  'no-code': () =>
    'There is nothing to hand in: this commit has no TypeScript or Java class that can be read, no diagram and no report.',
  'no-identity': () =>
    'Git does not know who you are. Tell it:\n' +
    '  git config --global user.name "Your Name"\n  git config --global user.email "you@example.com"',
  uncommitted: () =>
    'These changes are uncommitted, and the rendu would lack them. Commit them, or put them aside: git stash -u',
  'branch-exists': (existing) =>
    `The branch ${existing.branch} exists already. Choose another number or, to make this rendu again, delete it, from the server too if it is there:\n` +
    removal(existing),
  'week-committed': ({ path }) =>
    `${path} is in this commit already, and would be overwritten. Rename it, or choose another number.`,
  'archive-exists': ({ path }) => `${path} exists already: move or delete that archive.`,
  'check-failed': ({ check }) =>
    `${ENGLISH_FAILED[check]}\nNothing was created. To hand in all the same: --no-verify`,
};

export const OBSTACLE_MESSAGES = translated<ObstacleMessages>({ fr: french, en: english });
