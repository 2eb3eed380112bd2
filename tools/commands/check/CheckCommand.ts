import { inject, injectable } from 'inversify';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { ExitCode, UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { agrees } from '../../find/compare/Difference.js';
import { layoutOf } from '../../find/layoutOf.js';
import { Project } from '../../read/project/Project.js';
import { isKit, projectAround } from '../../read/project/projectAround.js';
import { CHECK_MESSAGES, type CheckMessages } from '../../show/text/CheckMessages.js';
import { InspectionText } from '../../show/text/InspectionText.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import type { Syntax } from '../cli/Syntax.js';
import { untilInterrupted } from '../cli/untilInterrupted.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { FolderReader } from '../projects/FolderReader.js';
import { Inspector } from '../projects/Inspector.js';

/** `check`: what a marker would note about a project, as it is on the disk. */
@injectable()
export class CheckCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(Inspector) private readonly inspector: Inspector,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(FolderReader) private readonly folders: FolderReader,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(CHECK_MESSAGES) private readonly messages: CheckMessages,
    @inject(UML_MESSAGES) private readonly umlMessages: UmlMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.syntax = {
      summary: messages.summary,
      operand: '[DIR]',
      options: [
        { name: 'no-compile', value: null, about: messages.options.noCompile },
        { name: 'json', value: null, about: messages.options.json },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const folder = call.operand ?? (relative('.', projectAround('.') ?? '.') || '.');
    if (isKit(folder)) throw wrongCall(this.messages.inKit);
    const exitCode = await untilInterrupted((signal) =>
      this.failures.attempt(folder, () => this.check(folder, call, signal)),
    );
    return exitCode ?? ExitCode.Interrupted;
  }

  private async check(folder: string, call: Call, signal: AbortSignal): Promise<ExitCode> {
    const project = new Project(this.folders.treeOf(folder));
    const [diagram] = await project.latest('diagram');
    const [report] = await project.latest('report');
    const run = call.has('no-compile') ? null : { folder, signal };
    const inspection = await this.inspector.inspect(project, { diagram, report }, run);
    signal.throwIfAborted();
    if (inspection.code.sources.length === 0)
      throw new UserError(this.umlMessages.noTypes(printable(folder)));
    const week = project.lastWeek();
    const layout = [
      ...(await layoutOf(project, week, namesAround(folder))),
      { expected: week.diagram, found: diagram },
      { expected: week.report, found: report },
    ];
    const lacks = layout.filter(({ found }) => found === undefined).map(({ expected }) => expected);
    const view = new InspectionText(inspection, lacks, this.language);
    this.terminal.printError(this.failures.omissionLines(inspection.code, ''));
    this.terminal.print(call.has('json') ? [JSON.stringify(view.asData(), null, 2)] : view.lines());
    const hasFailed =
      inspection.compilation.verdict === 'fails' ||
      (inspection.diagram !== null && !agrees(inspection.diagram));
    return hasFailed ? ExitCode.Failed : ExitCode.Done;
  }
}

/** The README and the .gitignore of the repository are those of a project in one of its folders too. */
function namesAround(start: string): string[] {
  const names: string[] = [];
  for (let folder = resolve(start); folder !== dirname(folder); folder = dirname(folder)) {
    names.push(...['README.md', '.gitignore'].filter((name) => existsSync(join(folder, name))));
    if (existsSync(join(folder, '.git'))) return names;
  }
  return readdirSync(start);
}
