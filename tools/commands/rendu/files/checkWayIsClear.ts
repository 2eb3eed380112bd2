import { firstOnTheWay } from '../../files/firstOnTheWay.js';
import type { CommitTree } from '../../../read/project/CommitTree.js';
import { RenduError } from '../RenduError.js';

/**
 * Refuses to give the branch a file where the student has a link, or something that is in no commit: git would
 * overwrite it on the way to the branch, and delete it on the way back.
 */
export function checkWayIsClear(home: string, committed: CommitTree, paths: readonly string[]): void {
  const ignored: string[] = [];
  for (const path of paths) {
    const occupant = firstOnTheWay(home, path);
    if (occupant === null) continue;
    if (occupant.stats.isSymbolicLink() || committed.links.includes(occupant.path))
      throw new RenduError({ kind: 'link', path: occupant.path });
    if (occupant.path !== path || !occupant.stats.isFile())
      throw new RenduError({ kind: 'in-the-way', path: occupant.path, wanted: path });
    if (committed.entry(path) === undefined) ignored.push(path);
  }
  if (ignored.length > 0) throw new RenduError({ kind: 'ignored', paths: ignored });
}
