import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import type { TestChoice } from '../Task.js';
import { REPORT_MARK } from './JestReporter.js';
import type { TestResult } from './Verdict.js';

export const JEST = 'node_modules/jest/bin/jest.js';

/** A test of the course takes milliseconds. Loading a file for the first time takes seconds. */
const PATIENCE = { test: 6_000, file: 60_000 };

/** Runs the folder's own Jest, and stops it at a test that does not end: the tests after it have no result. */
export async function runTests(
  folder: string,
  choices: readonly TestChoice[],
  signal: AbortSignal,
): Promise<TestResult[]> {
  if (choices.length === 0 || signal.aborted) return [];
  const titles = choices.map(({ words }) => words.replace(/[^\p{L}\d ]/gu, '.'));
  const args = [
    ...['--experimental-vm-modules', '--no-warnings', JEST],
    ...['--runInBand', '--silent', '--testLocationInResults'],
    `--reporters=${packagePath('dist/workshop-reporter.js')}`,
    `--testNamePattern=${titles.join('|')}`,
    ...['--runTestsByPath', ...new Set(choices.map(({ file }) => file))],
  ];
  const jest = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = (): void => {
    jest.kill('SIGKILL');
  };
  signal.addEventListener('abort', stop);
  const ended = Promise.all([text(jest.stderr), once(jest, 'close')]);

  const parse: (line: string) => TestResult = JSON.parse;
  const results = new Map<string, TestResult>();
  let watchdog: NodeJS.Timeout | undefined;
  for await (const line of createInterface({ input: jest.stdout })) {
    if (!line.startsWith(REPORT_MARK)) continue;
    const result = parse(line.slice(REPORT_MARK.length));
    results.set(`${result.file} ${result.title}`, result);
    clearTimeout(watchdog);
    watchdog = setTimeout(stop, result.title === '' ? PATIENCE.file : PATIENCE.test);
  }
  clearTimeout(watchdog);
  const [complaints] = await ended;
  signal.removeEventListener('abort', stop);
  if (results.size === 0) throw new UserError(`Jest : ${gistOf(complaints)}`);
  return [...results.values()];
}

/** Its first lines, without the stack trace. */
function gistOf(complaints: string): string {
  const lines = complaints
    .trim()
    .split('\n')
    .filter((line) => !/^\s+at /.test(line));
  return lines.slice(0, 8).map(printable).join('\n');
}
