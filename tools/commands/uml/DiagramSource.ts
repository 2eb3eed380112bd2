import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { folderAround } from '../../read/code/folderAround.js';
import { type Code, readableCodeIn } from '../../read/project/codeIn.js';
import { TEST_FOLDER } from '../../read/project/sortFiles.js';
import { gameOutline } from '../../read/steps/StepOutline.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { folderDiagrams, projectDiagrams } from '../../show/uml/listDiagrams.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { FolderReader } from '../projects/FolderReader.js';

/** `project` is the way to the project's root, and `null` for a folder of the user's choice. */
export type Reading = Readable & Readonly<{ project: string | null; diagrams: readonly Diagram[] }>;

/** It is not `whole` if a file does not parse. */
type Readable = Code & Readonly<{ isWhole: boolean }>;

/** Reads code into diagrams for a command. */
@injectable()
export class DiagramSource {
  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
    @inject(FolderReader) private readonly folders: FolderReader,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
  ) {}

  /** Any folder of TypeScript or Java or, if none is given, the project that the user is in. */
  public async read(folder?: string): Promise<Reading> {
    if (folder === undefined) {
      const project = folderAround('.', ['src/patterns', 'src/model/core']);
      if (project === null) throw wrongCall(this.messages.noProject);
      return this.readProject(project);
    }
    const code = await this.codeOf(folder);
    return { ...code, project: null, diagrams: folderDiagrams(code.model) };
  }

  private async readProject(project: string): Promise<Reading> {
    // The kit's diagrams are committed and shown in its manual: they are never drawn from a part of it.
    const code = await this.codeOf(join(project, 'src'), true);
    return {
      ...code,
      project,
      diagrams: projectDiagrams(
        code.model,
        this.games.map(({ name }) => gameOutline(packagePath(), name)),
      ),
    };
  }

  /** A file that does not parse is named, and the others are still read. */
  private async codeOf(folder: string, isStrict = false): Promise<Readable> {
    const code = await this.failures.attempt(folder, () => readableCodeIn(this.folders.treeOf(folder), ''));
    const skipped = [...code.built, ...testPlaces(code.tests)].map((path) => printable(join(folder, path)));
    this.terminal.printError(this.failures.omissionLines(code, folder));
    if (skipped.length > 0) this.terminal.printError([this.messages.skipped(skipped.join(', '))]);
    const isWhole = code.problems.length === 0;
    const problems = this.failures.problemLines(code.problems, folder);
    if (!isWhole && (isStrict || code.model.types.length === 0)) throw new UserError(problems.join('\n'));
    if (!isWhole) this.terminal.printError([...problems, this.messages.othersRead]);
    if (code.model.types.length === 0) throw new UserError(this.messages.noTypes(printable(folder)));
    return { ...code, isWhole };
  }
}

/** A folder of tests is named once. */
function testPlaces(tests: readonly string[]): Set<string> {
  return new Set(tests.map((path) => TEST_FOLDER.exec(path)?.[0] ?? path));
}
