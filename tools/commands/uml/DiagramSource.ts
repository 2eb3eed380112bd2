import { inject, injectable } from 'inversify';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { kitAround, projectAround } from '../../read/project/projectAround.js';
import { type Code, readableCodeIn } from '../../read/project/codeIn.js';
import { TEST_FOLDER } from '../../read/project/sortFiles.js';
import { gameOutline } from '../../read/steps/StepOutline.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { folderDiagrams, projectDiagrams } from '../../show/uml/listDiagrams.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { FolderReader } from '../projects/FolderReader.js';

/** `folder` is the one that was read, and `home` the one whose `uml/` is for its diagrams. */
export type Reading = Readable &
  Readonly<{ folder: string; home: string; isKit: boolean; diagrams: readonly Diagram[] }>;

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
    if (folder !== undefined) return this.readFolder(folder, '.');
    const kit = kitAround('.');
    if (kit !== null) return this.readKit(kit);

    const project = projectAround('.');
    if (project === null) throw wrongCall(this.messages.noProject);
    const home = relative('.', project) || '.';
    const sources = join(home, 'src');
    return this.readFolder(existsSync(sources) ? sources : home, home);
  }

  private async readFolder(folder: string, home: string): Promise<Reading> {
    const code = await this.codeOf(folder);
    return { ...code, folder, home, isKit: false, diagrams: folderDiagrams(code.model) };
  }

  private async readKit(home: string): Promise<Reading> {
    const folder = join(home, 'src');
    // The kit's diagrams are committed and shown in its manual: they are never drawn from a part of it.
    const code = await this.codeOf(folder, true);
    const outlines = this.games.map(({ name }) => gameOutline(packagePath(), name));
    return { ...code, folder, home, isKit: true, diagrams: projectDiagrams(code.model, outlines) };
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
