import { ReadError } from '../ReadError.js';
import { type Outcome, runProgram, type RunOptions } from '../runProgram.js';

/** Settings of the user's that would hide files, guess an identity, write beside their index or refuse a line end. */
const SETTINGS = [
  'core.fsmonitor=false',
  'core.safecrlf=false',
  'core.sparseCheckout=false',
  'core.splitIndex=false',
  'log.showSignature=false',
  'user.useConfigOnly=true',
].flatMap((setting) => ['-c', setting]);

/** The git program, aimed at one work tree. */
export class Git {
  public constructor(private readonly options: RunOptions) {}

  public get signal(): AbortSignal {
    return this.options.signal;
  }

  public movedTo(cwd: string, env: NodeJS.ProcessEnv = {}): Git {
    return new Git({ ...this.options, cwd, env });
  }

  /** For a step that, once begun, must be finished. */
  public unstoppable(): Git {
    this.options.signal.throwIfAborted();
    return new Git({ ...this.options, signal: new AbortController().signal });
  }

  /** For a question to which failing is an answer. */
  public attempt(args: readonly string[], input?: string): Promise<Outcome> {
    const env = { ...this.options.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0' };
    return runProgram('git', [...SETTINGS, ...args], { ...this.options, env }, input);
  }

  public async bytes(args: readonly string[], input?: string): Promise<Buffer> {
    const { succeeded, output, errors } = await this.attempt(args, input);
    if (!succeeded) throw new ReadError({ kind: 'git-failed', output: errors });
    return output;
  }

  public async text(args: readonly string[], input?: string): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }

  /** The answer of a command that was given `-z`, and so quotes no path. */
  public async records(args: readonly string[]): Promise<string[]> {
    return (await this.text(args)).split('\0').filter((record) => record !== '');
  }
}
