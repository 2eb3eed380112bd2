import { inject, injectable } from 'inversify';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { patternTitle } from '../guide/patternTable.js';
import type { Step } from './Step.js';
import { stepProject } from './stepProject.js';
import { MAX_SEED } from '../../src/model/core/Random.js';
import type { Syntax } from '../cli/Syntax.js';
import { type Language, LANGUAGE } from '../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../src/view/core/Terminal.js';
import { hang } from '../../src/view/core/text/layout.js';
import { paint } from '../../src/view/core/text/paint.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import { shellLine } from '../cli/shellLine.js';
import { ExitCode, wrongCall } from '../../src/storage/core/UserError.js';
import { Disk } from '../../src/storage/core/Disk.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { STEP_MESSAGES, type StepMessages } from './StepMessages.js';
import { StepShelf } from './StepShelf.js';

@injectable()
export class StepCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(Disk) private readonly disk: Disk,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(STEP_MESSAGES) private readonly messages: StepMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    const { summary, options } = this.messages;
    this.syntax = {
      summary,
      operand: '[K]',
      options: [
        { name: 'seed', value: 'N', about: options.seed },
        { name: 'out', value: 'DIR', about: options.out },
      ],
    };
  }

  public run(call: Call): Promise<ExitCode> {
    return Promise.resolve(call.operand === undefined ? this.list(call) : this.open(call.operand, call));
  }

  private list(call: Call): ExitCode {
    const stray = this.syntax.options.find(({ name }) => call.has(name));
    if (stray) throw wrongCall(this.messages.needsStep(stray.name));

    const steps = this.shelf.all();
    const lines = steps.flatMap((step, index) => {
      const earlier = steps[index - 1]?.patterns ?? [];
      const patterns = step.patterns.filter((pattern) => !earlier.includes(pattern)).map(patternTitle);
      const size = this.messages.size(step.sources.length, step.lineCount);
      return [
        `${paint('bold', String(step.number))}  ${step.outline.summary[this.language]}`,
        ...hang('   ', patterns.length > 0 ? `${size} ${this.messages.brings(patterns)}` : size),
      ];
    });
    this.terminal.print([...lines, '', ...this.messages.advice]);
    return ExitCode.Done;
  }

  private open(typed: string, call: Call): ExitCode {
    const step = this.shelf.numbered(typed);
    const [seed, folder] = [call.integer('seed', 0, MAX_SEED), call.text('out')];
    if (folder === undefined) return this.play(step, seed);
    if (seed !== undefined) throw wrongCall(this.messages.seedWithOut);

    const isTaken = this.disk.attempt(folder, () => existsSync(folder) && readdirSync(folder).length > 0);
    if (isTaken) throw this.disk.fault(folder, this.messages.notEmpty);
    const files = stepProject(step);
    for (const [path, text] of files) this.disk.write(join(folder, path), text);
    const commands = [shellLine(['cd', folder]), 'npm install', 'npm start'];
    this.terminal.print([
      this.messages.written(step.number, files.size, folder),
      ...commands.map((line) => `  ${line}`),
    ]);
    return ExitCode.Done;
  }

  /** In a process of its own, as it runs in its own project. */
  private play(step: Step, seed: number | undefined): ExitCode {
    const program = packagePath('dist/steps', `${basename(step.entry, '.ts')}.js`);
    const args = seed === undefined ? [] : ['--seed', String(seed)];
    const { status } = spawnSync(process.execPath, [program, ...args], { stdio: 'inherit' });
    if (status === null) return ExitCode.Interrupted;
    return status === 0 ? ExitCode.Done : ExitCode.Failed;
  }
}
