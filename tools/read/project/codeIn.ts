import { readCode } from '../../source/readCode.js';
import type { SourceModel } from '../../source/SourceModel.js';
import type { FileTree } from './FileTree.js';
import { type SortedFiles, sortFiles } from './sortFiles.js';

/** The files of a program, the model of its sources, and the number of their lines that are not blank. */
export type Code = SortedFiles & Readonly<{ model: SourceModel; lines: number }>;

/** @throws SourceError for a syntax error or a stray tag. */
export async function codeIn(tree: FileTree, folder = ''): Promise<Code> {
  const files = await sortFiles(tree, folder);
  const sources = await tree.read(files.sources);
  const lines = [...sources.values()].reduce((sum, text) => sum + (text.match(/\S.*/g)?.length ?? 0), 0);
  const isAllJava = files.sources.every((path) => path.endsWith('.java'));
  const aliases = isAllJava ? {} : await tree.aliases();
  return { ...files, lines, model: await readCode(Object.fromEntries(sources), aliases) };
}
