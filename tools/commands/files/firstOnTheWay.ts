import { lstatSync, type Stats } from 'node:fs';
import { resolve } from 'node:path';

export type Occupant = Readonly<{ path: string; stats: Stats }>;

/**
 * What a write to this path would meet: the file itself, or a link or a file that stands for one of its folders.
 * It follows no link below `root`.
 */
export function firstOnTheWay(root: string, path: string): Occupant | null {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join('/');
    const stats = lstatSync(resolve(root, part), { throwIfNoEntry: false });
    if (stats === undefined) return null;
    if (part === path || !stats.isDirectory()) return { path: part, stats };
  }
  return null;
}
