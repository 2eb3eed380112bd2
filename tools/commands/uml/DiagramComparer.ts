import { inject, injectable } from 'inversify';
import { Disk } from '../../../src/storage/core/Disk.js';
import { ExitCode, UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { compareDiagram } from '../../find/compare/compareDiagram.js';
import { agrees } from '../../find/compare/Difference.js';
import { classBlocksOf } from '../../read/drawn/readDiagram.js';
import { unstampedText } from '../../read/stamp.js';
import { COMPARE_MESSAGES, type CompareMessages } from '../../show/text/CompareMessages.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import { verdictLines } from '../../show/text/verdictLines.js';
import type { Call } from '../cli/Call.js';
import { DiagramSource } from './DiagramSource.js';

const omitted = { accessors: 0, constructors: 0, overrides: 0 };
const AGREES = { differences: [], notation: [], omitted, unread: [], compared: 0, isPartial: false };

/** `uml --compare`. */
@injectable()
export class DiagramComparer {
  public constructor(
    @inject(DiagramSource) private readonly source: DiagramSource,
    @inject(Disk) private readonly disk: Disk,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
    @inject(COMPARE_MESSAGES) private readonly words: CompareMessages,
  ) {}

  public async compare(file: string, call: Call): Promise<ExitCode> {
    const other = ['out', 'check', 'svg', 'url'].find((option) => call.has(option));
    if (other !== undefined) throw wrongCall(this.messages.notWith(other));
    const text = this.disk.read(file).replaceAll('\r\n', '\n');
    const code = await this.source.read(call.operand);
    // A diagram of states or of layers has no class to compare: it agrees if it is what the code gives.
    const others = code.diagrams.filter(({ kind }) => kind === 'states' || kind === 'layers');
    const isFresh = others.some((diagram) => diagram.text === unstampedText(text));
    if (!isFresh && classBlocksOf(text).length === 0)
      throw new UserError(this.messages.noClassDrawn(printable(file)));

    const verdict = isFresh ? AGREES : compareDiagram(file, text, code, code.folder);
    this.terminal.print(
      call.has('json') ? [JSON.stringify(verdict)] : verdictLines(file, verdict, this.words),
    );
    return agrees(verdict) && code.isWhole ? ExitCode.Done : ExitCode.Failed;
  }
}
