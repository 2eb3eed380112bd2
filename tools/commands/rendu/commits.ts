// All that a rendu adds to a repository: a tree, a commit, then the branch that leads to it.
import { join } from 'node:path';
import { itemAt } from '../../../src/model/core/lists.js';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import type { Git } from '../../read/git/Git.js';
import { FOLDER_TRAILER, type Repository } from '../../read/git/Repository.js';
import { inTemporaryFolder } from '../files/inTemporaryFolder.js';
import type { HandedFile } from './files/HandedFile.js';

const PLAIN_FILE = 0o100644;

/** A tree or a commit, without some files and with others. Nothing is checked out, so no file of the user's is written. */
export function treeWith(
  repository: Repository,
  base: string,
  files: readonly Pick<HandedFile, 'path' | 'content'>[],
  without: readonly string[] = [],
): Promise<string> {
  return inTemporaryFolder(async (temporary) => {
    const git = repository.git.movedTo(repository.root, { GIT_INDEX_FILE: join(temporary, 'index') });
    await git.text(['read-tree', base]);
    const removed = without.map((path) => `${repository.folder}${path}\0`);
    await git.text(['update-index', '--force-remove', '-z', '--stdin'], removed.join(''));

    const texts = files.flatMap(({ content }) => (typeof content === 'string' ? [content] : []));
    const ids = await store(texts, git, temporary);
    const entries = files.map(({ path, content }) => {
      const { mode, id } =
        typeof content === 'string' ? { mode: PLAIN_FILE, id: itemAt(ids, texts.indexOf(content)) } : content;
      return `${mode.toString(8)} ${id}\t${repository.folder}${path}\0`;
    });
    await git.text(['update-index', '-z', '--index-info'], entries.join(''));
    return git.text(['write-tree']);
  });
}

/** A child of the current commit. No branch leads to it yet, so git forgets it if the rendu is given up. */
export async function commitOf(
  { git, head, folder }: Repository,
  tree: string,
  message: string,
): Promise<string> {
  // Unlike `commit`, `commit-tree` does not read this setting by itself.
  const signs = await git.text(['config', '--type=bool', '--default=false', 'commit.gpgsign']);
  const signature = signs === 'true' ? ['-S'] : [];
  return git.text(
    ['commit-tree', ...signature, tree, '-p', head],
    `${message}\n\n${FOLDER_TRAILER}: ./${folder}\n`,
  );
}

/** One step, which fails if the branch has appeared meanwhile. */
export async function createBranch({ git }: Repository, name: string, commit: string): Promise<void> {
  await git.unstoppable().text(['update-ref', '-m', 'pookemon rendu', `refs/heads/${name}`, commit, '']);
}

/** The id of each text. They go through files, so that one run of git stores them all. */
async function store(texts: readonly string[], git: Git, temporary: string): Promise<string[]> {
  let list = '';
  for (const [index, text] of texts.entries()) {
    const file = join(temporary, `text${index}`);
    writeWhole(file, text, { flush: false });
    list += `${file}\n`;
  }
  return (await git.text(['hash-object', '-w', '--no-filters', '--stdin-paths'], list)).split('\n');
}
