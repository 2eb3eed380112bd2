import type { FileTree } from '../../../tools/read/project/FileTree.js';
import { MemoryTree } from '../../../tools/read/project/MemoryTree.js';

/** The files of a project that is on no disk. */
export function treeOf(files: Record<string, string>, links: string[] = []): FileTree {
  return Object.assign(new MemoryTree(new Map(Object.entries(files))), { links });
}
