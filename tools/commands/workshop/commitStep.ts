import { join } from 'node:path';
import { Git } from '../../read/git/Git.js';
import { ReadError } from '../../read/ReadError.js';
import { inTemporaryFolder } from '../files/inTemporaryFolder.js';

/** With one of these under way, a commit would be lost in it. */
const BUSY = ['MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD'];

/**
 * Commits the files that a step adds, and nothing of the student's, so that partners who both add the step can merge.
 * The commit stands on the workshop's first one and bears its name and date: both partners make the very same, and git
 * finds in it the common origin of their files. Where git cannot do this, the files are left for the student to commit.
 */
export function commitStep(folder: string, step: number, paths: readonly string[]): Promise<void> {
  return inTemporaryFolder(async (scratch) => {
    const git = new Git({ cwd: folder, signal: new AbortController().signal });
    try {
      await commitWith(
        git,
        git.movedTo(folder, { GIT_INDEX_FILE: join(scratch, 'index') }),
        folder,
        step,
        paths,
      );
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
    }
  });
}

/** `aside` has an index of its own, which leaves what the student has staged alone. */
async function commitWith(
  git: Git,
  aside: Git,
  folder: string,
  step: number,
  paths: readonly string[],
): Promise<void> {
  for (const name of BUSY) if ((await git.attempt(['rev-parse', '--verify', '-q', name])).succeeded) return;
  const head = await git.text(['rev-parse', 'HEAD']);
  const log = ['log', '--diff-filter=A', '--format=%H%x00%an%x00%ae%x00%aI', '--', 'workshop.json'];
  const [first = '', name, email, date] = (await git.text(log)).split('\n')[0]?.split('\0') ?? [];
  const add = ['-c', 'core.fileMode=false', 'update-index', '--add', '-z', '--stdin'];
  const treeOn = async (commit: string): Promise<string> => {
    await aside.text(['read-tree', commit]);
    await aside.text(add, paths.join('\0'));
    return aside.text(['write-tree']);
  };

  const signature = ['AUTHOR', 'COMMITTER'].flatMap((who): [string, string | undefined][] => [
    [`GIT_${who}_NAME`, name],
    [`GIT_${who}_EMAIL`, email],
    [`GIT_${who}_DATE`, date],
  ]);
  const shared = await git
    .movedTo(folder, Object.fromEntries(signature))
    .text(['commit-tree', '-p', first, await treeOn(first)], `Les fichiers de l'étape ${step}\n`);
  if ((await git.attempt(['merge-base', '--is-ancestor', shared, head])).succeeded) return;
  const merge = await git.text(
    ['commit-tree', '-p', head, '-p', shared, await treeOn(head)],
    `Début de l'étape ${step}\n`,
  );
  await git.text(add, paths.join('\0'));
  await git.text(['update-ref', '-m', `workshop: step ${step}`, 'HEAD', merge, head]);
}
