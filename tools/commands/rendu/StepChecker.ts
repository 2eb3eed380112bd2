import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import { runProgram } from '../../read/runProgram.js';
import type { ProjectTexts } from '../../read/steps/stepProject.js';
import { inTemporaryFolder } from '../files/inTemporaryFolder.js';
import { type Check, RenduError } from './RenduError.js';
import type { RenduObserver } from './RenduObserver.js';

/** Has a step compile and pass its tests, in a temporary folder that borrows the kit's libraries. */
export class StepChecker {
  public constructor(
    private readonly kit: string,
    private readonly observer: RenduObserver,
    private readonly signal: AbortSignal,
  ) {}

  public check(texts: ProjectTexts): Promise<void> {
    return inTemporaryFolder(async (temporary) => {
      const folder = join(temporary, 'project');
      for (const [path, text] of texts) writeWhole(join(folder, path), text, { flush: false });
      this.lendLibraries(folder);
      await this.run('typecheck', folder, temporary);
      await this.run('test', folder, temporary);
    });
  }

  /** A link for each library rather than one for all, so that an install there cannot empty the user's folder. */
  private lendLibraries(folder: string): void {
    const theirs = join(this.kit, 'node_modules');
    const ours = join(folder, 'node_modules');
    if (!existsSync(theirs)) return;
    mkdirSync(ours);
    for (const name of readdirSync(theirs)) {
      if (statSync(join(theirs, name), { throwIfNoEntry: false })?.isDirectory())
        symlinkSync(join(theirs, name), join(ours, name), 'junction');
    }
  }

  private async run(check: Check, cwd: string, temporary: string): Promise<void> {
    this.observer.started(check);
    const args = ['run', '--silent', check];
    const env = { TMPDIR: temporary, TEMP: temporary, npm_config_update_notifier: 'false' };
    const options = { cwd, env, signal: this.signal };
    // On Windows `npm` is a batch file, which only a shell can run: Node runs the script behind it.
    const script = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
    const { succeeded, output, errors } = await (process.platform === 'win32'
      ? runProgram(process.execPath, [script, ...args], options)
      : runProgram('npm', args, options));
    if (!succeeded) throw new RenduError({ kind: 'check-failed', check, output: output.toString() + errors });
  }
}
