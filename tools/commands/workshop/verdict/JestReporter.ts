import { relative } from 'node:path';
import { inspect, stripVTControlCharacters } from 'node:util';
import { UNWRITTEN } from '../Task.js';
import type { Cause, TestResult } from './Verdict.js';

/** Starts each line of the report, which the student's code may interleave with its own. */
export const REPORT_MARK = 'pookemon-workshop ';

type Suite = Readonly<{ path: string }>;
type Mismatch = Readonly<{ name?: string; expected?: unknown; actual?: unknown }>;
type Case = Readonly<{
  fullName: string;
  status: string;
  location?: Readonly<{ line: number }> | null;
  failureMessages: readonly string[];
  failureDetails: readonly (Readonly<{ matcherResult?: Mismatch }> | null)[];
}>;

/** Runs inside the student's Jest. A test is reported as endless when it starts, and again if it ends. */
export class JestReporter {
  public onTestFileStart(suite: Suite): void {
    this.report(suite, '', { kind: 'endless' });
  }

  public onTestCaseStart(suite: Suite, { fullName }: Pick<Case, 'fullName'>): void {
    this.report(suite, '', null);
    this.report(suite, fullName, { kind: 'endless' });
  }

  public onTestCaseResult(suite: Suite, test: Case): void {
    const [message = '', mismatch] = [test.failureMessages[0], test.failureDetails[0]?.matcherResult];
    const cause = test.status === 'passed' ? null : causeOf(message, mismatch);
    this.report(suite, test.fullName, cause, test.location?.line);
  }

  public onTestFileResult(suite: Suite, { testExecError: error }: Readonly<{ testExecError?: Error }>): void {
    this.report(suite, '', error ? causeOf(`${error.message}\n${error.stack ?? ''}`) : null);
  }

  private report({ path }: Suite, title: string, cause: Cause | null, line = 0): void {
    const result: TestResult = { file: inProject(path), line, title, cause };
    process.stdout.write(`\n${REPORT_MARK}${JSON.stringify(result)}\n`);
  }
}

function causeOf(painted: string, mismatch?: Mismatch): Cause {
  const text = stripVTControlCharacters(painted);
  const name = new RegExp(`${UNWRITTEN}([\\w.]+)`).exec(text)?.[1];
  if (name !== undefined) return { kind: 'unwritten', name };
  if (text.includes('Maximum call stack size')) return { kind: 'bottomless' };
  if (mismatch?.name === 'toBe' || mismatch?.name === 'toEqual')
    return { kind: 'wrong', expected: shown(mismatch.expected), received: shown(mismatch.actual) };

  const lines = text.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  if (mismatch !== undefined) return { kind: 'unmet', lines: lines.slice(1, 13) };
  const frames = [...text.matchAll(/^\s+at (?:.* \()?(.+):(\d+):\d+\)?$/gm)];
  const places = frames.map(([, path = '', line]) => ({ file: inProject(path), line: Number(line) }));
  const place = places.find(({ file }) => file.startsWith('src/')) ?? null;
  return { kind: 'thrown', error: lines[0] ?? '', place };
}

function shown(value: unknown): string {
  return inspect(value, { depth: 3, breakLength: Infinity, compact: true });
}

function inProject(path: string): string {
  return relative('.', path).replaceAll('\\', '/');
}
