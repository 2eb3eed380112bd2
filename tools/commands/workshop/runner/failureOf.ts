import { JestAssertionError } from 'expect';
import { isAbsolute, relative } from 'node:path';
import { inspect, stripVTControlCharacters } from 'node:util';
import { type Place, UNWRITTEN } from '../course/Task.js';
import { COPY, COURSE } from './bundleTests.js';
import { ExitCall } from './ExitCall.js';
import type { Cause, Failure } from './Job.js';

const FRAME = /^\s+at (?:.* \(|async )?(.+):(\d+):\d+\)?$/gm;
const MOST_LINES = 12;

/** What a test threw, as plain data. */
export function failureOf(thrown: unknown, file: string, title: string): Failure {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const places = [...stack.matchAll(FRAME)].map(([, path = '', line]) => ({ path, line: Number(line) }));
  const inTest = places.find(({ path }) => [COURSE, COPY].some((mark) => path === `${mark}:${file}`));
  const inCode = places
    .filter(({ path }) => isAbsolute(path))
    .map(({ path, line }) => ({ file: relative('.', path).replaceAll('\\', '/').replace(/\?\d$/, ''), line }))
    .find((place) => /^(src|exercises)\//.test(place.file));
  return { file, line: inTest?.line ?? 0, title, cause: causeOf(thrown, inCode ?? null) };
}

function causeOf(thrown: unknown, place: Place | null): Cause {
  const text = stripVTControlCharacters(thrown instanceof Error ? String(thrown) : inspect(thrown));
  const name = new RegExp(`${UNWRITTEN}([\\w.]+)`).exec(text)?.[1];
  if (name !== undefined) return { kind: 'unwritten', name };
  if (thrown instanceof ExitCall) return { kind: 'exit' };
  if (text.includes('Maximum call stack size')) return { kind: 'bottomless' };

  const lines = text.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  if (!(thrown instanceof JestAssertionError)) return { kind: 'thrown', error: lines[0] ?? '', place };
  const result: Readonly<Record<string, unknown>> = { ...thrown.matcherResult };
  if (result.name === 'toEqual' || (result.name === 'toBe' && result.pass === false))
    return { kind: 'wrong', expected: shown(result.expected), received: shown(result.actual) };
  return { kind: 'unmet', lines: lines.slice(1, 1 + MOST_LINES) };
}

function shown(value: unknown): string {
  return inspect(value, { depth: 3, breakLength: Infinity, compact: true });
}
