import type { FileTree } from '../../../tools/read/project/FileTree.js';

/** The files of a project that is on no disk. */
export function treeOf(files: Record<string, string>, links: string[] = []): FileTree {
  const read = (paths: readonly string[]) =>
    Promise.resolve(new Map(paths.map((path) => [path, files[path] ?? ''])));
  return { paths: Object.keys(files), links, read, skim: read, aliases: () => Promise.resolve({}) };
}
