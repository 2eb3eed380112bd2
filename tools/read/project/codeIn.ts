import { readCode } from '../code/readCode.js';
import { SourceError, type SourceProblem } from '../code/SourceError.js';
import type { SourceModel } from '../code/SourceModel.js';
import type { FileTree } from './FileTree.js';
import { type SortedFiles, sortFiles } from './sortFiles.js';

const DECLARED = /(?<=\b(?:class|interface|enum|record|type) )[\p{L}\d_$]+/gu;

/** The files of a program, the model of its sources, and the number of their lines that are not blank. */
export type Code = SortedFiles &
  Readonly<{
    model: SourceModel;
    lines: number;

    /** The types that the files which do not parse seem to declare. */
    unreadTypes?: readonly string[];
  }>;

/** @throws SourceError for a syntax error or a stray tag. */
export async function codeIn(tree: FileTree, folder = '', leftOut: readonly string[] = []): Promise<Code> {
  const files = await sortFiles(tree, folder);
  const sources = await tree.read(files.sources.filter((path) => !leftOut.includes(path.normalize())));
  const lines = [...sources.values()].reduce((sum, text) => sum + (text.match(/\S.*/g)?.length ?? 0), 0);
  const isAllJava = files.sources.every((path) => path.endsWith('.java'));
  const aliases = isAllJava ? {} : await tree.aliases();
  return { ...files, lines, model: await readCode(Object.fromEntries(sources), aliases) };
}

/** A file that does not parse is left out, and the others are read again. */
export async function readableCodeIn(
  tree: FileTree,
  folder: string,
  problems: readonly SourceProblem[] = [],
): Promise<Code & Readonly<{ problems: readonly SourceProblem[] }>> {
  const leftOut = problems.map(({ file }) => file.normalize());
  try {
    const code = await codeIn(tree, folder, leftOut);
    const broken = await tree.read(code.sources.filter((path) => leftOut.includes(path.normalize())));
    return { ...code, problems, unreadTypes: [...broken.values()].join('\n').match(DECLARED) ?? [] };
  } catch (error) {
    if (
      !(error instanceof SourceError) ||
      error.problems.every(({ file }) => leftOut.includes(file.normalize()))
    )
      throw error;
    return readableCodeIn(tree, folder, [...problems, ...error.problems]);
  }
}
