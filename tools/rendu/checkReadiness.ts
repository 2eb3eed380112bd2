import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from './git/Repository.js';
import type { RenduRequest } from './RenduRequest.js';
import { RenduError } from './RenduError.js';

/** Refuses at once what would otherwise fail after minutes of tests, or hand in something else than was meant. */
export async function checkReadiness(
  repository: Repository,
  { week, game, notes }: RenduRequest,
): Promise<void> {
  const existing = (await repository.rendus()).find((branch) => branch.week.number === week.number);
  if (existing)
    throw new RenduError({ kind: 'branch-exists', branch: existing.name, isRemote: existing.isRemote });

  // The notes are read as they are, so they need not be committed.
  const uncommitted = await repository.uncommitted();
  const paths = uncommitted.filter(
    (path) => notes === null || !isSameFile(join(repository.root, path), notes.file),
  );
  if (paths.length > 0) throw new RenduError({ kind: 'uncommitted', paths });
  if (!(await repository.hasIdentity())) throw new RenduError({ kind: 'no-identity' });
  if (!repository.isCheckout()) return;

  const committed = await repository.paths();
  const taken = [week.report, week.diagram].find((path) => committed.includes(path));
  if (taken !== undefined) throw new RenduError({ kind: 'week-committed', path: taken });
  if (!committed.includes(game.report)) throw new RenduError({ kind: 'not-committed', path: game.report });
}

function isSameFile(left: string, right: string): boolean {
  return existsSync(left) && existsSync(right) && realpathSync.native(left) === realpathSync.native(right);
}
