import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../../read/git/Repository.js';
import type { Rendus } from '../../read/project/Rendus.js';
import { ARCHIVE_NAME } from './archive/Archive.js';
import { RenduError } from './RenduError.js';
import type { RenduRequest } from './RenduRequest.js';

/** Refuses at once what would otherwise fail after minutes of tests, or hand in something else than was meant. */
export async function checkReadiness(
  repository: Repository,
  rendus: Rendus,
  { week, notes }: RenduRequest,
): Promise<void> {
  const existing = rendus.branchOf(week.number);
  if (existing) {
    const remote = existing.remote.slice(0, -1) || (await repository.remote());
    const ref = rendus.nameToPush(existing.name);
    throw new RenduError({
      kind: 'branch-exists',
      branch: existing.name,
      isRemote: existing.remote !== '',
      remote,
      ref,
    });
  }

  // The notes are read as they are, so they need not be committed. Nor need the archives of earlier weeks.
  const uncommitted = (await repository.uncommitted()).filter((path) => !ARCHIVE_NAME.test(path));
  const paths = uncommitted.filter(
    (path) => notes === null || !isSameFile(join(repository.home, path), notes.file),
  );
  if (paths.length > 0) throw new RenduError({ kind: 'uncommitted', paths });
  if (!(await repository.hasIdentity())) throw new RenduError({ kind: 'no-identity' });
}

function isSameFile(left: string, right: string): boolean {
  return existsSync(left) && existsSync(right) && realpathSync.native(left) === realpathSync.native(right);
}
