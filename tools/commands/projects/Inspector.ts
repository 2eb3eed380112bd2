import { inject, injectable } from 'inversify';
import { compareDiagram } from '../../find/compare/compareDiagram.js';
import { findPatterns } from '../../find/design/patterns/findPatterns.js';
import { findRemarks } from '../../find/design/remarks/findRemarks.js';
import { type Inspection, reportFacts } from '../../find/Inspection.js';
import type { Project } from '../../read/project/Project.js';
import { DOCUMENT } from '../../read/project/ReportFinder.js';
import type { WeeklyKind } from '../../read/project/Week.js';
import { Program } from '../../find/design/code/Program.js';
import { Compiler, type CompilerRun } from './Compiler.js';

/** The class diagram and the report to read, by their paths. */
export type Papers = Readonly<Record<WeeklyKind, string | undefined>>;

/** Reads a project as a marker would. None of its code is run. */
@injectable()
export class Inspector {
  public constructor(@inject(Compiler) private readonly compiler: Compiler) {}

  public async inspect(project: Project, papers: Papers, run: CompilerRun | null): Promise<Inspection> {
    const code = await project.readableCode();
    const program = new Program(code.model);
    const read = async (
      file: string | undefined,
    ): Promise<Readonly<{ file: string; text: string }> | null> =>
      file === undefined || DOCUMENT.test(file) ? null : { file, text: await project.text(file) };
    const drawn = await read(papers.diagram);
    const written = await read(papers.report);
    const report = written && reportFacts(written.file, written.text, code);
    // What an unreadable file declares is not known, so no name of the report is said to be absent from the code.
    const isWhole = code.problems.length === 0;
    return {
      code,
      compilation: await this.compiler.verdictOn(project, code, program, run),
      diagram: drawn && { file: drawn.file, ...compareDiagram(drawn.file, drawn.text, code) },
      report: report && !isWhole ? { ...report, unknownNames: [] } : report,
      patterns: findPatterns(program),
      remarks: findRemarks(program),
    };
  }
}
