import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PERIOD = 100;
const WATCHED = ['src', 'tests', 'exercises', 'uml', 'rapports'];

/** Acts once, then after each save. It polls, because editors save in ways that `fs.watch` loses track of. */
export async function watchFolder(
  folder: string,
  signal: AbortSignal,
  act: () => Promise<void>,
): Promise<void> {
  let seen: string | null = null;
  while (!signal.aborted) {
    const state = stateOf(folder);
    if (state === seen) await sleep(PERIOD);
    else await act();
    seen = state;
  }
}

function stateOf(folder: string): string {
  const timeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const sources = WATCHED.map((name) => join(folder, name))
    .filter((root) => timeOf(root) !== undefined)
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => join(root, path)),
    )
    .filter((path) => /\.(ts|puml|md)$/.test(path));
  const others = ['workshop.json', 'node_modules/.package-lock.json'].map((path) => join(folder, path));
  return [...sources, ...others].map((path) => `${path} ${timeOf(path) ?? 0}`).join();
}
