import { inject, injectable } from 'inversify';
import { ExitCode, UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { wrap } from '../../../src/view/core/text/layout.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import { plain } from '../../../src/controller/core/words/spelling.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import type { Syntax } from '../cli/Syntax.js';
import { untilInterrupted } from '../cli/untilInterrupted.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import type { Task } from './course/Task.js';
import { Examiner } from './verdict/Examiner.js';
import { FaultText } from './verdict/FaultText.js';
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
    this.syntax = {
      summary,
      operand: '[DIR]',
      options: [
        { name: 'game', value: 'GAME', about: options.game },
        { name: 'step', value: 'K', about: options.step },
        { name: 'task', value: 'ID', about: options.task },
        ...MODES.map((name) => ({ name, value: null, about: options[name] })),
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const [mode, other] = MODES.filter((name) => call.has(name));
    if (mode && other) throw wrongCall(this.messages.twoModes(mode, other));
    if (call.has('task') && (mode === 'next' || mode === 'json'))
      throw wrongCall(this.messages.twoModes('task', mode));
    const folder = call.operand ?? this.keeper.around('.');
    return this.failures.attempt(folder, () => this.runIn(folder, call, mode));
  }

  private async runIn(folder: string, call: Call, mode: Mode | undefined): Promise<ExitCode> {
    const typedGame = call.text('game');
    const game = typedGame === undefined ? undefined : call.oneOf('game', typedGame, this.keeper.games);
    const workshop = this.keeper.open(folder);
    if (workshop === null) return this.create(call, game, mode);
    if (game !== undefined && game !== workshop.course.game)
      throw wrongCall(this.messages.otherGame(workshop.course.game));
    const addsFiles = mode === undefined || mode === 'next';
    if (addsFiles && this.keeper.wasInterrupted(folder, workshop.step)) return this.handOver(workshop);
    if (call.has('step')) throw wrongCall(this.messages.alreadyStarted(workshop.step));
    // The step had passed, and half of the next one would not compile.
    if (mode === 'next' && this.keeper.wasInterrupted(folder, workshop.step + 1))
      return this.handOver(await this.keeper.advance(workshop));

    const chosen = this.chosenTask(workshop, call.text('task'));
    if (mode === 'watch') return this.watch(workshop, chosen);
    if (chosen && (mode === 'hint' || mode === 'solution')) return this.help(workshop, chosen, mode);
    const examiner = new Examiner(workshop, this.messages);
    const verdict = await untilInterrupted((signal) => examiner.verdict(signal));
    if (verdict === null) return ExitCode.Interrupted;
    if (mode === 'hint' || mode === 'solution') return this.help(workshop, verdict.next, mode);
    if (mode === 'next') return this.advance(workshop, verdict);
    if (mode === 'json') this.view.showJson(workshop, (task) => verdict.isDone(task), verdict.isPassed);
    else this.view.showVerdict(workshop, verdict, chosen ?? verdict.next, examiner.isInstalled);
    return ExitCode.Done;
  }

  private async create(call: Call, game: string | undefined, mode: Mode | undefined): Promise<ExitCode> {
    if (call.operand === undefined) throw wrongCall(this.messages.needsFolder);
    // A teacher who asks for a team's progress may have mistyped its name.
    const asksForOne = mode === undefined || (mode === 'json' && (call.has('step') || call.has('game')));
    if (!asksForOne || call.has('task'))
      throw new UserError(this.messages.noWorkshop(printable(call.operand)));
    const workshop = await this.keeper.create(call.operand, game, call.text('step'));
    if (mode === undefined) return this.handOver(workshop);
    this.keeper.handOver(workshop);
    this.view.showJson(workshop, () => false, false);
    return ExitCode.Done;
  }

  /** By its id, or by its number. */
  private chosenTask({ allTasks, step }: Workshop, typed: string | undefined): Task | undefined {
    if (typed === undefined) return undefined;
    const namesOf = (task: Task): string[] => [
      plain(task.id),
      ...(task.kind === 'code' ? [String(task.number)] : []),
    ];
    const chosen = allTasks.find((task) => namesOf(task).includes(plain(typed)));
    if (chosen) return chosen;
    const ids = allTasks.filter((task) => task.step === step).map(({ id }) => id);
    throw wrongCall(this.messages.noSuchTask(excerpt(typed), ids.join(', ')));
  }

  private handOver(workshop: Workshop): ExitCode {
    this.view.showOpened(workshop, this.keeper.handOver(workshop));
    return ExitCode.Done;
  }

  /** It follows a `--next` that is typed in another window. */
  private async watch(opened: Workshop, chosen: Task | undefined): Promise<ExitCode> {
    let workshop = opened;
    let examiner = new Examiner(opened, this.messages);
    await untilInterrupted((signal) =>
      watchFolder(opened.folder, signal, async () => {
        const latest = this.keeper.open(opened.folder) ?? workshop;
        if (latest.step !== workshop.step) {
          workshop = latest;
          examiner = new Examiner(latest, this.messages);
        }
        const verdict = await examiner.verdict(signal);
        if (verdict === null) return;
        this.terminal.clear();
        this.view.showVerdict(workshop, verdict, chosen ?? verdict.next, examiner.isInstalled);
        this.terminal.print([this.messages.watching]);
      }),
    );
    return ExitCode.Interrupted;
  }

  private async advance(workshop: Workshop, verdict: Verdict): Promise<ExitCode> {
    if (workshop.isLastStep) throw new UserError(this.messages.noNextStep);
    if (verdict.isPassed) return this.handOver(await this.keeper.advance(workshop));
    const [task] = verdict.open;
    const text = new FaultText(workshop, this.messages.faults);
    throw new UserError(this.messages.stillOpen(task ? this.view.titleOf(task) : text.gist(verdict)));
  }

  private async help(
    workshop: Workshop,
    task: Task | undefined,
    mode: 'hint' | 'solution',
  ): Promise<ExitCode> {
    // Both of these imports bring the compiler along.
    if (mode === 'hint' && task?.kind === 'create' && !workshop.has(task.entry.file)) {
      const { entryStub } = await import('./course/workshopFiles.js');
      this.view.showHint(task, [
        '',
        `// ${task.entry.file}`,
        ...entryStub(workshop.course, task).split('\n'),
      ]);
    } else if (mode === 'hint') this.view.showHint(task, []);
    else if (task === undefined || task.kind === 'explain')
      this.view.showHelp(task, wrap(this.messages.design.ownWords));
    else this.view.showHelp(task, (await import('./course/solutionOf.js')).solutionOf(workshop.course, task));
    return ExitCode.Done;
  }
}
