// The fixtures were recorded with version 0.1.0. They are a promise to its users: never record them with a later one.
import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { runBuilt, scratch } from '../support/run.js';

type Digests = Record<string, string>;

const fixture = (path: string) => packagePath('tests/release/fixtures', path);
const digestOf = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');
const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));
const recorded = readJson(fixture('digests.json')) as {
  simulations: Digests;
  endings: Digests;
  program: string;
};

test.each(Object.entries(recorded.simulations))('simulate %s writes the same events', (call, digest) => {
  const { code } = runBuilt(['simulate', ...call.split(' '), '--workers', '1', '--events', 'events.jsonl']);
  expect(code).toBe(0);
  expect(digestOf(readFileSync(scratch('events.jsonl')))).toEqual(digest);
});

test.each(Object.entries(recorded.endings))('%s replays, and goes on to the same end', (save, digest) => {
  const view = /pacman|pvz/.test(save) ? ['--view', 'terminal'] : [];
  copyFileSync(fixture(`saves/${save}`), scratch(save));
  expect(runBuilt(['replay', save]).code).toBe(0);
  expect(runBuilt(['resume', save, ...view], '\n'.repeat(2000)).code).toBe(0);
  const { moves, current } = readJson(scratch(save)) as Record<string, unknown>;
  expect(digestOf(JSON.stringify([moves, current]))).toBe(digest);
});

test('a save of UNO whose cards have run short still replays to its position', () => {
  expect(runBuilt(['replay', fixture('saves/uno-short-of-cards.json')])).toMatchObject({
    code: 0,
    error: '',
  });
});

test('a typed program that follows its manual compiles, and prints the same', () => {
  mkdirSync(scratch('node_modules'));
  symlinkSync(packagePath(), scratch('node_modules/pookemon'), 'junction');
  symlinkSync(packagePath('node_modules/@types'), scratch('node_modules/@types'), 'junction');
  copyFileSync(fixture('program.ts'), scratch('program.mts'));
  const node = (...args: string[]) =>
    execFileSync(process.execPath, args, { cwd: scratch(), encoding: 'utf8' });
  const options = '--strict --skipLibCheck --module nodenext --target es2023 --types node'.split(' ');
  node(packagePath('node_modules/typescript/bin/tsc'), ...options, 'program.mts');
  expect(digestOf(node('program.mjs'))).toBe(recorded.program);
});
