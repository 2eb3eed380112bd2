import { inject, injectable } from 'inversify';
import { pathToFileURL } from 'node:url';
import { MAX_SEED } from '../../../src/model/core/Random.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { hang } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Step } from '../../read/steps/Step.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import { shellLine } from '../cli/shellLine.js';
import type { Syntax } from '../cli/Syntax.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { STEP_MESSAGES, type StepMessages } from '../projects/StepMessages.js';
import { StepShelf } from '../projects/StepShelf.js';

/** The step of the main game that a newcomer is sent to. */
const FIRST_TO_READ = 3;

@injectable()
export class StepCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(Disk) private readonly disk: Disk,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(STEP_MESSAGES) private readonly messages: StepMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    const { summary, options } = this.messages;
    this.syntax = {
      summary,
      operand: '[K]',
      options: [
        { name: 'game', value: 'GAME', about: options.game },
        { name: 'seed', value: 'N', about: options.seed },
        { name: 'out', value: 'DIR', about: options.out },
        { name: 'no-open', value: null, about: options.noOpen },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    return call.operand === undefined ? this.list(call) : this.open(call.operand, call);
  }

  private list(call: Call): ExitCode {
    const stray = this.syntax.options.find(({ name }) => name !== 'game' && call.has(name));
    if (stray) throw wrongCall(this.messages.needsStep(stray.name));

    const game = this.shelf.gameOf(call);
    const steps = this.shelf.all(game);
    const lines = steps.flatMap((step, index) => {
      const earlier = steps[index - 1]?.patterns ?? [];
      const patterns = step.patterns.filter((pattern) => !earlier.includes(pattern)).map(patternTitle);
      const size = this.messages.size(step.sources.length, step.lineCount);
      return [
        `${paint('bold', String(step.number))}  ${step.outline.summary[this.language]}`,
        ...hang('   ', patterns.length > 0 ? `${size} ${this.messages.brings(patterns)}` : size),
      ];
    });
    const others = this.shelf.names.filter((name) => name !== game);
    const isMain = game === this.shelf.names[0];
    const advice = isMain
      ? [this.messages.startWith(FIRST_TO_READ), ...this.messages.adviceFor(String(FIRST_TO_READ))]
      : this.messages.adviceFor(`${steps.length} --game ${game}`);
    this.terminal.print([
      ...lines,
      '',
      ...advice,
      ...(others.length > 0 ? ['', this.messages.others(others)] : []),
    ]);
    return ExitCode.Done;
  }

  private async open(typed: string, call: Call): Promise<ExitCode> {
    const step = this.shelf.numbered(typed, this.shelf.gameOf(call));
    const seed = call.integer('seed', 0, MAX_SEED);
    const folder = call.text('out');
    if (seed !== undefined && step.isPage) throw wrongCall(this.messages.seedWithPage);
    if (folder === undefined) return step.isPage ? this.show(step, call) : this.play(step, seed);
    if (seed !== undefined) throw wrongCall(this.messages.seedWithOut);

    const files = await this.failures.attempt(folder, async () => {
      const project = new GeneratedFolder(folder, 'step');
      if (!project.isVacant()) throw this.disk.fault(folder, this.messages.notEmpty);
      const { exportedStep } = await import('../projects/exportedStep.js'); // It brings the compiler along.
      const all = await exportedStep(step);
      project.write(all);
      project.handOver();
      return all;
    });
    const commands = [shellLine(['cd', folder]), 'npm install', 'npm start'];
    this.terminal.print([
      this.messages.written(step.number, files.size, folder),
      ...commands.map((line) => `  ${line}`),
    ]);
    return ExitCode.Done;
  }

  private async show(step: Step, call: Call): Promise<ExitCode> {
    const page = pathToFileURL(packagePath('dist/steps', step.game, `step${step.number}.html`)).href;
    this.terminal.print([this.messages.inPage(page)]);
    // If no browser opens, the user still has the address on screen.
    if (!call.has('no-open')) await (await import('open')).default(page).catch(() => undefined);
    return ExitCode.Done;
  }

  /** In this process, so that it ends with the command, and a failure of the output is told. */
  private async play(step: Step, seed: number | undefined): Promise<ExitCode> {
    const program = packagePath('dist/steps', step.game, `step${step.number}.js`);
    process.argv = [process.execPath, program, ...(seed === undefined ? [] : ['--seed', String(seed)])];
    await import(pathToFileURL(program).href);
    return ExitCode.Done;
  }
}
