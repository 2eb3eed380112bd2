import { watch } from 'chokidar';
import { once } from 'node:events';
import { relative } from 'node:path';

/** The student's work, the step, and the mark that `npm install` leaves when it ends. */
const WATCHED =
  /^(src|tests|exercises|uml|rapports)(\/|$)|^(workshop\.json|node_modules(\/\.package-lock\.json)?)?$/;

/** An editor's swap files and backups are no save. */
const SAVED = /\.(ts|puml|md|json)$/;

/** Acts once, then after each save. Saves that come while it acts count as one. */
export async function watchFolder(
  folder: string,
  signal: AbortSignal,
  act: () => Promise<void>,
): Promise<void> {
  const ignored = (path: string): boolean => !WATCHED.test(relative(folder, path).replaceAll('\\', '/'));
  const watcher = watch(folder, { ignored, ignoreInitial: true });
  const nextSave = (): Promise<void> =>
    new Promise((resolve) => {
      const stop = (): void => {
        watcher.off('all', notice);
        signal.removeEventListener('abort', stop);
        resolve();
      };
      const notice = (_: string, path: string): void => {
        if (SAVED.test(path)) stop();
      };
      watcher.on('all', notice);
      signal.addEventListener('abort', stop);
    });
  try {
    await once(watcher, 'ready');
    while (!signal.aborted) await Promise.all([nextSave(), act()]);
  } finally {
    await watcher.close();
  }
}
