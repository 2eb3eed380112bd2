import { join } from 'node:path';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { glossary, hang, wrap } from '../../../../src/view/core/text/layout.js';
import { paint } from '../../../../src/view/core/text/paint.js';
import { excerpt, printable } from '../../../../src/view/core/text/printable.js';
import { copyOf, type Place } from '../course/Task.js';
import type { Cause, Failure } from '../runner/Job.js';
import type { Workshop } from '../Workshop.js';
import type { FaultMessages } from './FaultMessages.js';
import { javaHabit } from './javaHabit.js';
import type { CompilerComplaint, Finding, Verdict } from './Verdict.js';

const MOST_TYPE_ERRORS = 3;
const LONGEST_VALUE = 400;

/** Tells what is wrong with a student's code, in plain words. */
export class FaultText {
  public constructor(
    private readonly workshop: Workshop,
    private readonly messages: FaultMessages,
  ) {}

  /** From where the student is, so that a terminal can open it. The line is 0 if it is not known. */
  public placed({ file, line }: Place): string {
    return printable(join(this.workshop.folder, file) + (line > 0 ? `:${line}` : ''));
  }

  /** One slip often makes several errors on its line: the first says enough. */
  public complaints(errors: readonly CompilerComplaint[]): string[] {
    const firsts = errors.filter(
      (error, index) => errors.findIndex((other) => this.placed(other) === this.placed(error)) === index,
    );
    return firsts.slice(0, MOST_TYPE_ERRORS).flatMap((error) => {
      const code = this.workshop.text(error.file).split('\n')[error.line - 1] ?? '';
      const habit = javaHabit(code, error.message);
      return [
        paint('red', this.messages.typeError(this.placed(error))),
        `  ${paint('bold', cut(code.trim()))}`,
        ...hang('  ', cut(error.message)),
        ...(habit ? hang('  ', this.messages.habits[habit]) : []),
      ];
    });
  }

  public failure(failure: Failure): string[] {
    return [
      ...wrap(this.headingOf(failure)).map((line) => paint('red', line)),
      ...(isTest(failure) ? this.testLines(failure) : []),
      ...this.causeLines(failure.cause),
    ];
  }

  public printed({ printed }: Finding): string[] {
    return printed.length > 0 ? [this.messages.printed, ...printed.map((line) => `  ${cut(line)}`)] : [];
  }

  /** In one line, why a step whose tasks are all done does not pass. */
  public gist({ blockingError, whole }: Verdict): string {
    if (blockingError) return this.messages.typeError(this.placed(blockingError));
    return whole.failure ? this.headingOf(whole.failure) : this.messages.programFails('npm start');
  }

  private headingOf(failure: Failure): string {
    const title = printable(failure.title);
    return isTest(failure) ? this.messages.failing(title) : this.messages.programFails(title);
  }

  /** Where the student's copy has other lines, the place given is the kit's. */
  private testLines({ file, line }: Failure): string[] {
    const { course, tasks } = this.workshop;
    const isOwn = tasks.some(({ blanks }) => blanks.some((blank) => blank.file === file));
    if (isOwn || this.workshop.text(copyOf(file)) === course.kitText(file))
      return [`  ${this.placed({ file: copyOf(file), line })}`];
    return [
      `  ${printable(packagePath(file))}${line > 0 ? `:${line}` : ''}`,
      ...hang('  ', this.messages.otherCopy),
    ];
  }

  private causeLines(cause: Cause): string[] {
    const { expected, received, jest } = this.messages;
    switch (cause.kind) {
      case 'unwritten':
        return hang('  ', this.messages.unwritten(cause.name));
      case 'wrong':
        return glossary([
          [expected, cut(cause.expected)],
          [received, cut(cause.received)],
        ]);
      case 'unmet':
        return cause.lines
          .map((line) => jest.reduce((text, [english, ours]) => text.replace(english, ours), line))
          .flatMap((line) => hang('  ', cut(line)));
      case 'thrown':
        return [
          ...hang('  ', this.messages.thrown(cut(cause.error))),
          ...(cause.place ? [`  ${this.placed(cause.place)}`] : []),
        ];
      default:
        return hang('  ', this.messages.causes[cause.kind]);
    }
  }
}

function isTest({ file }: Failure): boolean {
  return file.startsWith('tests/');
}

function cut(text: string): string {
  return excerpt(text, LONGEST_VALUE);
}
