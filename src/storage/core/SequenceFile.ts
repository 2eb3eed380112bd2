import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../model/core/GameTypes.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from '../../view/core/explain/ExplainMessages.js';
import { SEQUENCE_MARK, SequenceDiagram } from '../../view/core/explain/SequenceDiagram.js';
import { type Terminal, TERMINAL } from '../../view/core/Terminal.js';
import { printable } from '../../view/core/text/printable.js';
import { Disk } from './Disk.js';
import type { Tracer } from '../../controller/core/explain/Tracer.js';

const SEAL = / sealed \w+/;

/** The file of `--sequence`. */
@injectable()
export class SequenceFile {
  public constructor(
    @inject(SequenceDiagram) private readonly diagram: SequenceDiagram<GameTypes>,
    @inject(Disk) private readonly disk: Disk,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(EXPLAIN_MESSAGES) private readonly messages: ExplainMessages,
  ) {}

  /** A file that may not be replaced is refused now, and not after a whole game. */
  public record(tracer: Tracer, path: string): void {
    this.checkReplaceable(path);
    tracer.attach(this.diagram);
  }

  public write(path: string): void {
    const recorded = this.diagram.lastTurn();
    if (recorded === null) {
      this.terminal.printError([this.messages.noTurnPlayed]);
      return;
    }
    this.checkReplaceable(path);
    this.disk.write(path, this.sealed(recorded.plantUml));
    this.terminal.printError([this.messages.sequenceWritten(recorded.turn, printable(path))]);
  }

  private checkReplaceable(path: string): void {
    const found = this.disk.readExisting(path)?.replaceAll('\r\n', '\n');
    if (found === undefined) return;
    if (!found.startsWith(SEQUENCE_MARK)) throw this.disk.fault(path, this.messages.notASequence);
    if (found !== this.sealed(found.replace(SEAL, '')))
      throw this.disk.fault(path, this.messages.sequenceChanged);
  }

  /** With a fingerprint after its mark, which tells later whether someone has edited it. */
  private sealed(text: string): string {
    const { createHash } = process.getBuiltinModule('node:crypto'); // An import would slow the start of every game.
    const fingerprint = createHash('sha256').update(text).digest('hex').slice(0, 16);
    return text.replace(SEQUENCE_MARK, `${SEQUENCE_MARK} sealed ${fingerprint}`);
  }
}
