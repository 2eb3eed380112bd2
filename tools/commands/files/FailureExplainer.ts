import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { isContainer } from '../../../src/model/core/plainData.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../../src/storage/core/FileMessages.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { tell } from '../../../src/view/core/text/tell.js';
import { SourceError, type SourceProblem } from '../../read/code/SourceError.js';
import type { SortedFiles } from '../../read/project/sortFiles.js';
import { ReadError } from '../../read/ReadError.js';
import { READ_MESSAGES, type ReadMessages } from '../../read/ReadMessages.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import { RenderError } from '../../show/uml/svg/RenderError.js';
import { FilesInTheWay } from './FilesInTheWay.js';
import { WRITER_MESSAGES, type WriterMessages } from './WriterMessages.js';

const MOST_NAMED = 100;

/** The Java parser and Graphviz are WebAssembly, for which Node reserves 10 GB of addresses. */
const NO_MEMORY = /RangeError: WebAssembly/;

/** Turns a failure to read code, to draw a diagram or to write a file into a `UserError` that names the place. */
@injectable()
export class FailureExplainer {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(WRITER_MESSAGES) private readonly writerMessages: WriterMessages,
    @inject(READ_MESSAGES) private readonly readMessages: ReadMessages,
  ) {}

  /** Runs an action that reads, draws or writes in a folder. */
  public async attempt<Result>(folder: string, action: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await action();
    } catch (error) {
      throw this.explained(error, folder);
    }
  }

  public problemLines(problems: readonly SourceProblem[], folder: string): string[] {
    return problems.map(({ kind, file, line, detail }) =>
      printable(this.messages.problems[kind](`${join(folder, file)}:${line}`, detail)),
    );
  }

  /** The sources that were not read, and the links that were not followed. */
  public omissionLines({ unread, links }: SortedFiles, folder: string): string[] {
    const { leftOut, notFollowed } = this.messages;
    return [
      ...unread.map((path) => printable(leftOut(join(folder, path)))),
      ...links.map((path) => printable(notFollowed(join(folder, path)))),
    ];
  }

  private explained(error: unknown, folder: string): unknown {
    if (error instanceof SourceError)
      return new UserError(this.problemLines(error.problems, folder).join('\n'));
    if (error instanceof RenderError)
      return new UserError(printable(this.messages.notDrawn(error.diagram, error.detail)));
    if (error instanceof ReadError)
      return new UserError(printable(tell(this.readMessages, error.obstacle, undefined)));
    if (error instanceof FilesInTheWay) return new UserError(this.linesOf(error).join('\n'));
    if (NO_MEMORY.test(String(error))) return new UserError(this.messages.noMemory);
    if (!isContainer(error) || typeof error.syscall !== 'string') return error;
    const cause = this.fileMessages.systemErrors.get(String(error.code));
    const path = typeof error.path === 'string' ? error.path : folder;
    return this.disk.fault(path, cause ?? printable(String(error.message)));
  }

  private linesOf({ files }: FilesInTheWay): string[] {
    const { inTheWay, others, remedy } = this.writerMessages;
    const named = files.slice(0, MOST_NAMED).map(({ kind, path }) => inTheWay[kind](printable(path)));
    return [...named, ...(files.length > MOST_NAMED ? [others(files.length - MOST_NAMED)] : []), remedy];
  }
}
