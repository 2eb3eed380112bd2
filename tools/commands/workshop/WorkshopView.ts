import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { glossary, hang, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import { shellLine } from '../cli/shellLine.js';
import { lessonOf, type Task } from './Task.js';
import type { Cause, TestResult, Verdict } from './verdict/Verdict.js';
import type { Place, Workshop } from './Workshop.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';

const MOST_TYPE_ERRORS = 3;
const LONGEST_VALUE = 400;

@injectable()
export class WorkshopView {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(WORKSHOP_MESSAGES) private readonly messages: WorkshopMessages,
  ) {}

  public showOpened(workshop: Workshop, isCommitted: boolean): void {
    this.terminal.print([
      ...wrap(this.messages.opened(workshop.step, printable(join(workshop.folder, lessonOf(workshop.step))))),
      ...(isCommitted ? [] : wrap(this.messages.toCommit)),
      '',
      ...this.commands(workshop, '--watch'),
    ]);
  }

  public showVerdict(workshop: Workshop, { open, failure, typeErrors }: Verdict, isInstalled: boolean): void {
    const [next] = open;
    const tasks = workshop.tasks.filter(({ step }) => step === workshop.step);
    const bar = tasks.map((task) => (open.includes(task) ? '□' : paint('green', '■'))).join('');
    const done = tasks.filter((task) => !open.includes(task)).length;
    const complaints = typeErrors
      .slice(0, MOST_TYPE_ERRORS)
      .flatMap((error) => [
        paint('red', this.messages.typeError(this.placed(workshop, error))),
        ...hang('  ', excerpt(error.message, LONGEST_VALUE)),
      ]);
    // What does not compile fails its tests for no other reason.
    const faults =
      complaints.length > 0 || failure === null ? complaints : this.failureLines(workshop, failure);
    const blocks = [
      [`${bar}  ${this.messages.progress(workshop.step, workshop.course.steps.length, done, tasks.length)}`],
      next && next.step < workshop.step ? [paint('red', this.messages.regression)] : [],
      next
        ? [this.heading(next), this.placed(workshop, workshop.placeOf(next)), '', ...prose(next.statement)]
        : [],
      isInstalled ? faults : [this.messages.toInstall, ...this.commands(workshop)],
      next || faults.length > 0 ? [] : this.congratulations(workshop),
    ];
    this.terminal.print(blocks.filter((block) => block.length > 0).flatMap((block) => [...block, '']));
    if (next) this.terminal.print([paint('dim', this.messages.help)]);
  }

  public showHelp(task: Task | undefined, linesFor: (task: Task) => string[]): void {
    this.terminal.print(task ? [this.heading(task), '', ...linesFor(task)] : [this.messages.nothingOpen]);
  }

  public showHint(task: Task | undefined): void {
    this.showHelp(task, ({ hint }) => prose(hint));
  }

  private congratulations(workshop: Workshop): string[] {
    if (workshop.isLastStep) return [paint('green', this.messages.finished)];
    return [paint('green', this.messages.stepPassed), ...this.commands(workshop, '--next')];
  }

  /** What to type from where the student is. */
  private commands(workshop: Workshop, ...options: string[]): string[] {
    const there = workshop.folder === '.' ? [] : [shellLine(['cd', workshop.folder])];
    const install = workshop.has('node_modules') ? [] : ['npm install'];
    return [...there, ...install, ['pookemon workshop', ...options].join(' ')].map((line) => `  ${line}`);
  }

  private heading({ number, title }: Task): string {
    return paint('bold', this.messages.task(number, title));
  }

  private failureLines(workshop: Workshop, failure: TestResult): string[] {
    return [
      ...wrap(this.messages.failing(printable(failure.title))).map((line) => paint('red', line)),
      `  ${this.placed(workshop, failure)}`,
      ...(failure.cause ? this.causeLines(workshop, failure.cause) : []),
    ];
  }

  private causeLines(workshop: Workshop, cause: Cause): string[] {
    const { expected, received, jest } = this.messages;
    const cut = (text: string): string => excerpt(text, LONGEST_VALUE);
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
          ...(cause.place ? [`  ${this.placed(workshop, cause.place)}`] : []),
        ];
      default:
        return hang('  ', this.messages.causes[cause.kind]);
    }
  }

  /** From where the student is, so that a terminal can open it. The line is 0 if it is not known. */
  private placed({ folder }: Workshop, { file, line }: Place): string {
    return printable(join(folder, file) + (line > 0 ? `:${line}` : ''));
  }
}

/** Markdown's paragraphs and lists, wrapped for the screen. */
function prose(markdown: string): string[] {
  const lines = markdown.replace(/(?<=.)\n *(?=[^\n-])/g, ' ').split('\n');
  return lines.flatMap((line) => (line.startsWith('- ') ? hang('- ', line.slice(2)) : wrap(line)));
}
