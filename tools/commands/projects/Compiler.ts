import { inject, injectable } from 'inversify';
import { join, resolve } from 'node:path';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import type { Program } from '../../find/design/code/Program.js';
import { unwrittenMethods } from '../../find/design/unwrittenMethods.js';
import type { SourceProblem } from '../../read/code/SourceError.js';
import { type Compilation, compiled, notChecked } from '../../read/compile/Compilation.js';
import { compileJava } from '../../read/compile/compileJava.js';
import type { Code } from '../../read/project/codeIn.js';
import type { FileTree } from '../../read/project/FileTree.js';
import type { Project } from '../../read/project/Project.js';
import { NOT_OURS } from '../../read/project/sortFiles.js';
import { CHECK_MESSAGES, type CheckMessages } from '../../show/text/CheckMessages.js';
import { inTemporaryFolder } from '../files/inTemporaryFolder.js';

/** `folder` is where the project is on the disk, with its libraries, and `null` for a commit. */
export type CompilerRun = Readonly<{ folder: string | null; signal: AbortSignal }>;

type ReadCode = Code & Readonly<{ problems: readonly SourceProblem[] }>;

/** Says whether a project compiles, or that it cannot know. */
@injectable()
export class Compiler {
  public constructor(@inject(CHECK_MESSAGES) private readonly messages: CheckMessages) {}

  /** With no `run`, no compiler is started: only what the code shows by itself is told. */
  public async verdictOn(
    project: Project,
    code: ReadCode,
    program: Program,
    run: CompilerRun | null,
  ): Promise<Compilation> {
    const unparsed = code.problems.filter(({ kind }) => kind === 'syntax');
    if (unparsed.length > 0)
      return compiled(unparsed.map(({ file, line, detail }) => ({ file, line, message: detail })));
    const compilation = run === null ? notChecked('not-asked') : await this.compile(project, code, run);
    const unwritten = compilation.verdict === 'not-checked' ? unwrittenMethods(program) : [];
    if (unwritten.length === 0) return compilation;
    return compiled(
      unwritten.map(({ type: { name, file, line }, method, from }) => ({
        file,
        line,
        message: this.messages.unwritten(name, method, from.name),
      })),
    );
  }

  private compile(
    { files }: Project,
    { sources }: Code,
    { folder, signal }: CompilerRun,
  ): Promise<Compilation> {
    const java = sources.filter((path) => path.endsWith('.java'));
    const typeScript = sources.filter((path) => !path.endsWith('.java'));
    return inTemporaryFolder(async (scratch) => {
      const results: Compilation[] = [];
      if (java.length > 0) results.push(await compileJava(await files.read(java), scratch, signal));
      if (typeScript.length > 0) {
        const { compileTypeScript } = await import('../../read/compile/compileTypeScript.js');
        if (folder === null) await copy(files, scratch);
        results.push(compileTypeScript(resolve(folder ?? scratch), typeScript));
      }
      const worst = (verdict: Compilation['verdict']): Compilation | undefined =>
        results.find((result) => result.verdict === verdict);
      return worst('fails') ?? worst('not-checked') ?? compiled([]);
    });
  }
}

async function copy(files: FileTree, folder: string): Promise<void> {
  const texts = await files.skim(
    files.paths.filter((path) => /\.([cm]?tsx?|json)$/.test(path) && !NOT_OURS.test(path)),
  );
  for (const [path, text] of texts) writeWhole(join(folder, path), text, { flush: false });
}
