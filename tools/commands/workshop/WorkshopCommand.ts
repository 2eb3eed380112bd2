import { inject, injectable } from 'inversify';
import { ExitCode, UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import type { Syntax } from '../cli/Syntax.js';
import { untilInterrupted } from '../cli/untilInterrupted.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { filesOf, type Task } from './Task.js';
import { Examiner } from './verdict/Examiner.js';
import type { Verdict } from './verdict/Verdict.js';
import { watchFolder } from './watchFolder.js';
import type { Workshop } from './Workshop.js';
import { WorkshopKeeper } from './WorkshopKeeper.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';
import { WorkshopView } from './WorkshopView.js';

const MODES = ['watch', 'hint', 'solution', 'next', 'json'] as const;
type Mode = (typeof MODES)[number];

@injectable()
export class WorkshopCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(WorkshopKeeper) private readonly keeper: WorkshopKeeper,
    @inject(WorkshopView) private readonly view: WorkshopView,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(WORKSHOP_MESSAGES) private readonly messages: WorkshopMessages,
  ) {
    const { summary, options } = this.messages;
    const flags = MODES.map((name) => ({ name, value: null, about: options[name] }));
    this.syntax = {
      summary,
      operand: '[DIR]',
      options: [{ name: 'step', value: 'K', about: options.step }, ...flags],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const [mode, other] = MODES.filter((name) => call.has(name));
    if (mode && other) throw wrongCall(this.messages.twoModes(mode, other));
    const folder = call.operand ?? this.keeper.around('.');
    return this.failures.attempt(folder, () => this.runIn(folder, call, mode));
  }

  private async runIn(folder: string, call: Call, mode: Mode | undefined): Promise<ExitCode> {
    const workshop = this.keeper.open(folder);
    if (workshop === null) return this.create(call, mode);
    const addsFiles = mode === undefined || mode === 'next';
    if (addsFiles && this.keeper.wasInterrupted(folder, workshop.step)) return this.handOver(workshop);
    if (call.has('step')) throw wrongCall(this.messages.alreadyStarted(workshop.step));
    // The step had passed, and half of the next one would not compile.
    if (mode === 'next' && this.keeper.wasInterrupted(folder, workshop.step + 1))
      return this.handOver(await this.keeper.advance(workshop));
    if (mode === 'watch') return this.watch(workshop);

    const examiner = new Examiner(workshop, this.messages);
    const verdict = await untilInterrupted((signal) => examiner.verdict(signal));
    if (verdict === null) return ExitCode.Interrupted;
    if (mode === 'json') this.printJson(workshop, verdict.open);
    else if (mode === 'hint') this.view.showHint(verdict.open[0]);
    else if (mode === 'solution') await this.showSolution(workshop, verdict.open[0]);
    else if (mode === 'next') await this.advance(workshop, verdict);
    else this.view.showVerdict(workshop, verdict, examiner.isInstalled);
    return ExitCode.Done;
  }

  private async create(call: Call, mode: Mode | undefined): Promise<ExitCode> {
    if (call.operand === undefined) throw wrongCall(this.messages.needsFolder);
    // A teacher who asks for a team's progress may have mistyped its name.
    const asksForOne = mode === undefined || (mode === 'json' && call.has('step'));
    if (!asksForOne) throw new UserError(this.messages.noWorkshop(printable(call.operand)));
    const workshop = await this.keeper.create(call.operand, call.text('step'));
    if (mode === undefined) return this.handOver(workshop);
    this.keeper.handOver(workshop);
    this.printJson(workshop, workshop.tasks);
    return ExitCode.Done;
  }

  private handOver(workshop: Workshop): ExitCode {
    this.view.showOpened(workshop, this.keeper.handOver(workshop));
    return ExitCode.Done;
  }

  /** It follows a `--next` that is typed in another window. */
  private async watch(opened: Workshop): Promise<ExitCode> {
    let [workshop, examiner] = [opened, new Examiner(opened, this.messages)];
    await untilInterrupted((signal) =>
      watchFolder(opened.folder, signal, async () => {
        const latest = this.keeper.open(opened.folder) ?? workshop;
        if (latest.step !== workshop.step)
          [workshop, examiner] = [latest, new Examiner(latest, this.messages)];
        const verdict = await examiner.verdict(signal);
        if (verdict === null) return;
        this.terminal.clear();
        this.view.showVerdict(workshop, verdict, examiner.isInstalled);
        this.terminal.print([this.messages.watching]);
      }),
    );
    return ExitCode.Interrupted;
  }

  private async advance(workshop: Workshop, { open, typeErrors }: Verdict): Promise<void> {
    const { noNextStep, stillOpen, task, typeError } = this.messages;
    const [next, error] = [open[0], typeErrors[0]];
    if (workshop.isLastStep) throw new UserError(noNextStep);
    if (next) throw new UserError(stillOpen(task(next.number, next.title)));
    if (error) throw new UserError(stillOpen(typeError(printable(`${error.file}:${error.line}`))));
    this.handOver(await this.keeper.advance(workshop));
  }

  private async showSolution({ course }: Workshop, task: Task | undefined): Promise<void> {
    const { memberText } = await import('./blanks.js');
    this.view.showHelp(task, ({ blanks, step }) =>
      blanks.flatMap(({ file, member }, index) => [
        ...(file === blanks[index - 1]?.file ? [] : [`// ${file}`]),
        ...memberText(member, course.step(step).text(file)).split(/\r?\n/),
        '',
      ]),
    );
  }

  private printJson({ step, tasks }: Workshop, open: readonly Task[]): void {
    const entries = tasks.map((task) => ({
      id: task.id,
      file: filesOf(task)[0],
      done: !open.includes(task),
    }));
    this.terminal.print(JSON.stringify({ step, tasks: entries }, null, 2).split('\n'));
  }
}
