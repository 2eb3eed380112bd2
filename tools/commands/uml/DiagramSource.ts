import { inject, injectable } from 'inversify';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { folderAround } from '../../read/code/folderAround.js';
import { type Code, readableCodeIn } from '../../read/project/codeIn.js';
import { FolderTree } from '../../read/project/FolderTree.js';
import { TEST_FOLDER } from '../../read/project/sortFiles.js';
import { gameOutline } from '../../read/steps/StepOutline.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { folderDiagrams, projectDiagrams } from '../../show/uml/listDiagrams.js';
import { FailureExplainer } from '../files/FailureExplainer.js';

/** `project` is the way to the project's root, and `null` for a folder of the user's choice. */
export type Reading = Readable & Readonly<{ project: string | null; diagrams: readonly Diagram[] }>;

/** It is not `whole` if a file does not parse. */
type Readable = Code & Readonly<{ isWhole: boolean }>;

/** Reads code into diagrams for a command. */
@injectable()
export class DiagramSource {
  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
    @inject(Disk) private readonly disk: Disk,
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

  public async readProject(project: string): Promise<Reading> {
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
    const code = await this.failures.attempt(folder, () => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new UserError(this.messages.noFolder(printable(folder)));
      return readableCodeIn(
        FolderTree.of(folder, (file) => this.disk.read(file)),
        '',
      );
    });
    const shown = (paths: readonly string[]): string[] => paths.map((path) => printable(join(folder, path)));
    const { leftOut, notFollowed, skipped } = this.messages;
    const others = shown([...code.built, ...testPlaces(code.tests)]);
    this.terminal.printError([
      ...shown(code.unread).map(leftOut),
      ...shown(code.links).map(notFollowed),
      ...(others.length > 0 ? [skipped(others.join(', '))] : []),
    ]);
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
