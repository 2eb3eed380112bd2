import { type ChildProcess, spawn } from 'node:child_process';
import { ReadError } from './ReadError.js';

export type RunOptions = Readonly<{ cwd: string; env?: NodeJS.ProcessEnv; signal: AbortSignal }>;

export type Outcome = Readonly<{ succeeded: boolean; output: Buffer; errors: string }>;

/** Outside Windows, a program gets a process group, through which all that it starts can be stopped with it. */
const HAS_GROUPS = process.platform !== 'win32';

/**
 * Runs a program with no shell, so that an argument is never read as a command.
 * An abort stops the program, and is thrown once it has ended: only then can its folder be removed.
 */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env, signal }: RunOptions,
  input = '',
): Promise<Outcome> {
  signal.throwIfAborted();
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: HAS_GROUPS });
  const onAbort = (): void => {
    stop(child);
  };
  signal.addEventListener('abort', onAbort);
  const output: Buffer[] = [];
  const errors: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
  child.stderr.on('data', (chunk: Buffer) => errors.push(chunk));
  child.on('error', (error) => errors.push(Buffer.from(error.message)));
  child.stdin.on('error', () => undefined); // A program that fails may leave its input unread.
  child.stdin.end(input);

  const code = await new Promise<number | null>((resolve) => child.on('close', resolve));
  signal.removeEventListener('abort', onAbort);
  signal.throwIfAborted();
  if (child.pid === undefined) throw new ReadError({ kind: 'no-program', program });
  return { succeeded: code === 0, output: Buffer.concat(output), errors: Buffer.concat(errors).toString() };
}

function stop({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid);
  } catch {
    // It has just ended by itself.
  }
}
