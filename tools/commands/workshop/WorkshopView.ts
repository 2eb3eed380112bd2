import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { hang, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { shellLine } from '../cli/shellLine.js';
import { filesOf, lessonOf, type Task } from './course/Task.js';
import { FaultText } from './verdict/FaultText.js';
import type { Verdict } from './verdict/Verdict.js';
import type { Workshop } from './Workshop.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';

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

  /** The list of the step's tasks, then one of them in full. */
  public showVerdict(
    workshop: Workshop,
    verdict: Verdict,
    task: Task | undefined,
    isInstalled: boolean,
  ): void {
    const text = new FaultText(workshop, this.messages.faults);
    const isOpen = task !== undefined && !verdict.isDone(task);
    const isRegression = isOpen && task.kind === 'code' && task.step < workshop.step;
    const findings = [...(task ? [task] : []), ...workshop.allTasks].map((each) => verdict.on(each));
    const talkative = findings.find(({ printed }) => printed.length > 0);
    const blocks = [
      [this.progress(workshop, verdict)],
      this.list(workshop, verdict),
      verdict.isPassed ? this.congratulations(workshop) : [],
      isRegression ? [paint('red', this.messages.regression)] : [],
      task ? [this.heading(task), ...this.places(workshop, task, text), '', ...prose(task.statement)] : [],
      task ? this.standing(verdict, task) : [],
      isInstalled ? this.faults(verdict, task, text) : [this.messages.toInstall, ...this.commands(workshop)],
      talkative ? text.printed(talkative) : [],
    ];
    this.terminal.print(blocks.filter((block) => block.length > 0).flatMap((block) => [...block, '']));
    if (isOpen) this.terminal.print(wrap(this.messages.help).map((line) => paint('dim', line)));
  }

  public showHelp(task: Task | undefined, lines: readonly string[]): void {
    this.terminal.print(task ? [this.heading(task), '', ...lines] : [this.messages.nothingOpen]);
  }

  public showHint(task: Task | undefined, more: readonly string[]): void {
    this.showHelp(task, [...prose(task?.hint ?? ''), ...more]);
  }

  public showJson(workshop: Workshop, isDone: (task: Task) => boolean, passed: boolean): void {
    const entryOf = (task: Task): object => ({ id: task.id, file: filesOf(task)[0], done: isDone(task) });
    const design = workshop.allTasks.filter(({ kind }) => kind !== 'code');
    const progress = {
      step: workshop.step,
      tasks: workshop.tasks.map(entryOf),
      design: design.map((task) => ({ ...entryOf(task), kind: task.kind })),
      passed,
    };
    this.terminal.print(JSON.stringify(progress, null, 2).split('\n'));
  }

  public titleOf(task: Task): string {
    if (task.kind === 'code') return this.messages.task(task.number, task.title);
    return this.messages.titled(this.messages.design.kinds[task.kind], task.title);
  }

  private progress({ tasks, step, course }: Workshop, verdict: Verdict): string {
    const own = tasks.filter((task) => task.step === step);
    const done = own.filter((task) => verdict.isDone(task)).length;
    return this.messages.progress(step, course.steps.length, done, own.length);
  }

  private list({ allTasks, step }: Workshop, verdict: Verdict): string[] {
    const tasks = allTasks.filter((task) => task.step === step);
    const width = Math.max(...tasks.map(({ id }) => id.length));
    const rows = tasks.map((task) => {
      const title = task.kind === 'code' ? `${task.number}. ${task.title}` : this.titleOf(task);
      const row = `${task.id.padEnd(width)}  ${title}`;
      if (verdict.isDone(task)) return `${paint('green', '■')} ${row}`;
      return verdict.awaitedBy(task).length === 0 ? `□ ${row}` : paint('dim', `· ${row}`);
    });
    return [...rows, paint('dim', this.messages.legend)];
  }

  private places(workshop: Workshop, task: Task, text: FaultText): string[] {
    const lesson = workshop.has(task.lesson)
      ? [this.messages.lesson(text.placed({ file: task.lesson, line: 0 }))]
      : [];
    return [text.placed(workshop.placeOf(task)), ...lesson];
  }

  private standing(verdict: Verdict, task: Task): string[] {
    if (verdict.isDone(task)) return [paint('green', this.messages.taskDone)];
    const awaited = verdict.awaitedBy(task).map(({ id }) => id);
    if (awaited.length > 0) return wrap(this.messages.awaits(awaited.join(', ')));
    return verdict.on(task).remarks.flatMap((remark) => hang('→ ', remark));
  }

  /** What does not compile fails its tests for no other reason, and so does an exercise that has no entry. */
  private faults(verdict: Verdict, task: Task | undefined, text: FaultText): string[] {
    const own = task ? verdict.on(task).typeErrors : [];
    const blocking = verdict.typeErrors.filter(({ file }) => !file.startsWith('exercises/'));
    // Only the first few are shown, so the task's own come first.
    const errors = [...new Set([...own, ...blocking])];
    if (errors.length > 0) return text.complaints(errors);
    const finding = task && !verdict.isDone(task) ? verdict.on(task) : undefined;
    const { failure, remarks } = finding ?? verdict.whole;
    const isTold =
      failure !== null && remarks.length === 0 && (finding !== undefined || verdict.open.length === 0);
    return isTold ? text.failure(failure) : [];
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

  private heading(task: Task): string {
    return paint('bold', this.titleOf(task));
  }
}

/** Markdown's paragraphs and lists, wrapped for the screen. */
function prose(markdown: string): string[] {
  const lines = markdown.replace(/(?<=.)\n *(?=[^\n-])/g, ' ').split('\n');
  return lines.flatMap((line) => (line.startsWith('- ') ? hang('- ', line.slice(2)) : wrap(line)));
}
