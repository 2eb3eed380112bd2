import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The way up to the nearest folder that holds all these paths, or `null` if none does. */
export function folderAround(folder: string, paths: readonly string[]): string | null {
  if (paths.every((path) => existsSync(join(folder, path)))) return folder;
  const parent = join(folder, '..');
  return resolve(parent) === resolve(folder) ? null : folderAround(parent, paths);
}
