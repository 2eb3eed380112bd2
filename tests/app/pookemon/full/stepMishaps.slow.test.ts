import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { run, runBuilt, scratch } from '../../../support/run.js';
import { BUILT } from '../../../support/spawnBuilt.js';
import { stoppedAt } from '../../../tools/files/stoppedAt.js';

test.each(['kill', 'full disk'] as const)('after a %s, step --out can be run again', async (mishap) => {
  expect(runBuilt(['step', '1', '--out', 'again'], '', stoppedAt('Pokemon.ts', mishap)).code).not.toBe(0);
  for (const name of ['again', 'once'])
    expect((await run(['step', '1', '--out', scratch(name)])).code).toBe(0);
  const [again, once] = ['again', 'once'].map((name) => readdirSync(scratch(name), { recursive: true }));
  expect(again).toEqual(once);
});

test('a step whose output cannot be written says so, and fails', () => {
  writeFileSync(scratch('output'), '');
  const readOnly = openSync(scratch('output'), 'r');
  const { status, stderr } = spawnSync(process.execPath, [BUILT, 'step', '1'], {
    stdio: ['ignore', readOnly, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(readOnly);
  expect(status).toBe(1);
  expect(stderr).toEqual(expect.stringMatching(/^stdout : .*\n$/));
});
