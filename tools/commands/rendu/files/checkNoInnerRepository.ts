import type { Repository } from '../../../read/git/Repository.js';
import type { Project } from '../../../read/project/Project.js';
import { RenduError } from '../RenduError.js';

const INNER_REPOSITORY = /^160000 commit \w+\t(.+)$/s;

/** Of a folder that has a `.git` of its own, a commit holds the name and none of the files. */
export async function checkNoInnerRepository(repository: Repository, committed: Project): Promise<void> {
  const git = repository.git.movedTo(repository.home);
  for (const record of await git.records(['ls-tree', '-r', '-z', repository.head])) {
    const [, path] = INNER_REPOSITORY.exec(record) ?? [];
    if (path?.startsWith(committed.sourceFolder)) throw new RenduError({ kind: 'inner-repository', path });
  }
}
