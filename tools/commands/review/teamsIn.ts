import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** The folder of each team, by its name. Teams whose folders bear one name go by their whole paths. */
export function teamsIn(operands: readonly string[]): Map<string, string> {
  // `a` and `./a/` are one team, which must not be found to have copied itself.
  const byPlace = new Map(operands.flatMap(repositoriesIn).map((folder) => [resolve(folder), folder]));
  const folders = [...byPlace.values()];
  const byName = new Map(folders.map((folder) => [basename(resolve(folder)), folder]));
  return byName.size === folders.length ? byName : new Map(folders.map((folder) => [folder, folder]));
}

/** A folder of repositories stands for all its folders, since a shell of Windows does not expand `*`. */
function repositoriesIn(folder: string): string[] {
  const isRepository = (path: string): boolean =>
    ['.git', 'HEAD'].some((mark) => existsSync(join(path, mark)));
  try {
    const inside = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
      .map(({ name }) => join(folder, name))
      .filter((path) => !existsSync(join(path, '.review')));
    const inOrder = new Intl.Collator('fr', { numeric: true });
    return !isRepository(folder) && inside.some(isRepository) ? inside.sort(inOrder.compare) : [folder];
  } catch {
    return [folder]; // Git will say what is wrong with it.
  }
}
