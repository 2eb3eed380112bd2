import { dirname, join } from 'node:path';
import type { Check } from '../RenduError.js';
import { runProgram } from '../../../read/runProgram.js';
import type { Copy, Failure, Toolchain } from './Toolchain.js';

const SCRIPTS: Readonly<Record<Check, readonly string[]>> = {
  uml: ['uml', '--', '--check'],
  compile: ['typecheck'],
  test: ['test'],
};

/** The scripts of the project's package.json. */
export class NpmToolchain implements Toolchain {
  public constructor(private readonly signal: AbortSignal) {}

  public check(check: Check, copy: Copy): Promise<Failure> {
    return this.npm(['run', '--silent', ...SCRIPTS[check]], copy);
  }

  public generate(copy: Copy): Promise<Failure> {
    return this.npm(['run', '--silent', 'generate'], copy);
  }

  public format(paths: readonly string[], copy: Copy): Promise<Failure> {
    const files = paths.map((path) => `./${path}`);
    return this.npm(['exec', '--no', '--offline', '--', 'prettier', '--write', ...files], copy);
  }

  private async npm(args: readonly string[], { folder, temporary }: Copy): Promise<Failure> {
    const env = { TMPDIR: temporary, TEMP: temporary, npm_config_update_notifier: 'false' };
    const options = { cwd: folder, env, signal: this.signal };
    // On Windows `npm` is a batch file, which only a shell can run: Node runs the script behind it.
    const script = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
    const { succeeded, output, errors } = await (process.platform === 'win32'
      ? runProgram(process.execPath, [script, ...args], options)
      : runProgram('npm', args, options));
    return succeeded ? null : output.toString() + errors;
  }
}
