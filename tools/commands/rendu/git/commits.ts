import { join } from 'node:path';
import { inTemporaryFolder } from '../../files/inTemporaryFolder.js';
import type { Git } from '../../../read/git/Git.js';
import { FOLDER_TRAILER, type Repository } from '../../../read/git/Repository.js';
import type { HandedFile } from '../files/HandedFile.js';

// All that a rendu adds to a repository: a commit, then the branch that leads to it.

const PLAIN_FILE = 0o100644;

/** The current commit, with these files. Nothing is checked out, so no file of the disk is written. */
export function commitWith(
  repository: Repository,
  files: readonly HandedFile[],
  message: string,
): Promise<string> {
  return inTemporaryFolder(async (temporary) => {
    const git = repository.git.movedTo(repository.root, { GIT_INDEX_FILE: join(temporary, 'index') });
    await git.text(['read-tree', repository.head]);
    let entries = '';
    for (const { path, content } of files) {
      const { mode, id } =
        typeof content === 'string'
          ? { mode: PLAIN_FILE, id: await git.text(['hash-object', '-w', '--stdin'], content) }
          : content;
      entries += `${mode.toString(8)} ${id}\t${repository.folder}${path}\0`;
    }
    await git.text(['update-index', '-z', '--index-info'], entries);
    return commitIndex(repository, git, message);
  });
}

/** A child of the current commit. No branch leads to it yet, so git forgets it if the rendu is given up. */
export async function commitIndex({ head, folder }: Repository, git: Git, message: string): Promise<string> {
  const tree = await git.text(['write-tree']);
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
