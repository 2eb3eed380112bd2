import { afterAll, beforeEach } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandLine } from '../../tools/commands/CommandLine.js';
import { ScriptedTerminal } from './ScriptedTerminal.js';
import { BUILT, spawnBuilt } from './spawnBuilt.js';

const root = mkdtempSync(join(tmpdir(), 'pookemon-test-'));
let folder = root;

// Each test that imports this file has a folder of its own, and never touches the user's saves.
beforeEach(() => {
  folder = mkdtempSync(join(root, 'case-'));
  process.env.POOKEMON_SAVES = join(folder, 'saves');
});
afterAll(() => rm(root, { recursive: true, force: true, maxRetries: 5 }));

/** A path in the current test's folder. */
export function scratch(...parts: string[]) {
  return join(folder, ...parts);
}

/** Runs the command line in this process. `flat` texts are unwrapped, for matching whole sentences. */
export async function run(args: readonly string[], input: Iterable<string> | ScriptedTerminal = []) {
  const terminal = input instanceof ScriptedTerminal ? input : new ScriptedTerminal(input);
  const code: number = await new CommandLine(args, terminal).run();
  const text = terminal.output.join('\n');
  return { code, text, flat: text.replace(/\s+/g, ' '), error: terminal.errors.join(' '), terminal };
}

/** Runs the built command, with `input` piped in. */
export function runBuilt(args: readonly string[], input = '', env: NodeJS.ProcessEnv = {}) {
  const options = { input, cwd: folder, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT, ...args], {
    ...options,
    encoding: 'utf8',
  });
  return { code: status, text: stdout, error: stderr };
}

/** Starts the built command, for a test that talks to it or stops it. */
export function startBuilt(args: readonly string[]) {
  const child = spawnBuilt(args, { cwd: folder, env: process.env });
  const seen = { text: '', error: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => (seen.text += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (seen.error += chunk));
  child.stdin.on('error', () => undefined); // It may leave before it has read everything.
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve));
  const until = (isThere: (text: string) => boolean) =>
    new Promise<void>((resolve, reject) => {
      const look = () => {
        if (isThere(seen.text)) resolve();
      };
      child.stdout.on('data', look);
      child.on('close', () => {
        reject(new Error(`The command ended first: ${seen.error}`));
      });
      look();
    });
  return { child, seen, ended, until };
}
