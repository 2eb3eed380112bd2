import type { Draft } from './git/Draft.js';
import type { Branch, Repository } from './git/Repository.js';
import { Week } from './Week.js';

/**
 * Copies the files of the earlier weeks into the draft. A week's own branch has the last word on them, and a week
 * whose branch was deleted comes from the latest rendu that carried it.
 */
export async function carryEarlierWeeks(
  repository: Repository,
  earlier: readonly Branch[],
  draft: Draft,
): Promise<void> {
  for (const { week, commit } of earlier) {
    const isWanted = (path: string): boolean => {
      const number = Week.ofFile(path)?.number ?? Infinity;
      const hasBranch = earlier.some((branch) => branch.week.number === number);
      return number === week.number || (number < week.number && !hasBranch);
    };
    for (const { path, content } of await repository.filesOf(commit, isWanted)) draft.write(path, content);
  }
}
