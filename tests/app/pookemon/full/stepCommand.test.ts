import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { outlinesOf } from '../../../../tools/read/steps/StepOutline.js';
import { Step } from '../../../../tools/read/steps/Step.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { run, runBuilt, scratch } from '../../../support/run.js';

const steps = outlinesOf(packagePath(), 'pookemon').map(
  (outline, index) => new Step(packagePath(), index + 1, outline),
);
const step = (number: number) => itemAt(steps, number - 1);

test.each([
  [1, 12, 400],
  [2, 28, 950],
  [3, 55, 1750],
  [4, 101, 3300],
  [5, 130, 4000],
])('step %d stays within %d files and %d lines', (number, files, lines) => {
  expect(step(number).sources.length).toBeLessThanOrEqual(files);
  expect(step(number).lineCount).toBeLessThanOrEqual(lines);
});

test.each([1, 2, 3, 4])('the step after step %d holds all its files, but its entry', (number) => {
  const dropped = step(number).sources.filter((path) => !step(number + 1).sources.includes(path));
  expect(dropped).toEqual([step(number).entry]);
});

test('Phase 1 says nothing of what stands on it', () => {
  const tellers = step(3).sources.filter((path) =>
    /power|snapshot|trac(e|ing)|simulat|\bsav(e|ing)|typeof/i.test(step(3).text(path)),
  );
  expect(tellers).toEqual([]);
});

test('step lists the five, with their size and the patterns that each brings', async () => {
  const { code, flat } = await run(['step', '--lang', 'en']);
  expect(code).toBe(0);
  expect(flat).toMatch(/^1 .*Brings Factory\. 2 .*Brings Observer\. 3 .*State.*4 .*Brings Decorator\. 5 /);
  expect(flat).toContain(`${step(3).sources.length} files`);
});

test('a step runs, and its seed deals the cards of the full game', () => {
  const firstCard = /^ {2}1\.? (\S+) .*PV/m;
  const { code, text } = runBuilt(['step', '3', '--seed', '7']);
  const inFullGame = runBuilt(['--seed', '7']).text.split('\nMain\n')[1] ?? '';
  expect(code).toBe(0);
  expect(firstCard.exec(text.split('Votre main\n')[1] ?? '')?.[1] ?? 'none').toEqual(
    firstCard.exec(inFullGame)?.[1],
  );
});

test('--out writes the sources byte for byte, with their tests and only the libraries that they use', async () => {
  expect((await run(['step', '2', '--out', scratch('mon projet')])).code).toBe(0);
  const written = (path: string) => readFileSync(scratch('mon projet', path), 'utf8');
  expect(step(2).sources.filter((path) => written(path) !== step(2).text(path))).toEqual([]);
  expect(existsSync(scratch('mon projet/tests/model/pookemon/table/Board.test.ts'))).toBe(true);
  expect(existsSync(scratch('mon projet/tests/model/pookemon/phases'))).toBe(false);
  expect(Object.keys((JSON.parse(written('package.json')) as { dependencies: object }).dependencies)).toEqual(
    ['pure-rand'],
  );
});

test('--out refuses a folder that is not empty, and a file', async () => {
  writeFileSync(scratch('notes.txt'), 'mine');
  const folder = await run(['step', '1', '--out', scratch()]);
  const file = await run(['step', '1', '--out', scratch('notes.txt')]);
  expect(folder.code).toBe(1);
  expect(file.code).toBe(1);
  expect(readdirSync(scratch())).toEqual(['notes.txt']);
  expect(folder.error).toContain("n'est pas vide");
});

test.each([
  ['step 6', 'elles vont de 1 à 5'],
  ['step --seed 3', 'demande une étape'],
  ['step 3 --seed x', '--seed'],
  ['step 3 --seed 1 --out somewhere', 'ne va pas avec'],
])('%s is a wrong call', async (call, message) => {
  expect(await run(call.split(' '))).toMatchObject({ code: 2, error: expect.stringContaining(message) });
});
