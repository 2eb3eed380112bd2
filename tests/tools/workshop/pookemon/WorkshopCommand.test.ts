import { expect, test } from '@jest/globals';
import { readdirSync, writeFileSync } from 'node:fs';
import { withBlanks } from '../../../../tools/commands/workshop/course/blanks.js';
import { run, scratch } from '../../../support/run.js';
import { runIn } from '../../runIn.js';

const VERSION_1 = '{ "format": "pookemon-workshop", "version": 1, "firstStep": 2, "step": 3 }';

test('a blank keeps the signature and the comment, and loses the body', () => {
  const source = 'class Die {\n  /** Fair. */\n  public roll(): number {\n    return 4;\n  }\n}\n';
  expect(withBlanks(source, [{ name: 'Die.roll', file: 'Die.ts', member: 'roll' }])).toBe(
    source.replace('return 4;', "throw new Error('À écrire : Die.roll');"),
  );
});

test('a folder that holds something else is left alone', async () => {
  writeFileSync(scratch('notes.txt'), 'à garder');
  const { code, error } = await run(['workshop', scratch()]);
  expect(code).toBe(1);
  expect(error).toEqual(expect.stringContaining('ni vide'));
  expect(readdirSync(scratch())).toEqual(['notes.txt']);
});

test.each([
  [['--hint'], 1, "n'est pas un atelier"],
  [['--json'], 1, "n'est pas un atelier"],
  [['--next'], 1, "n'est pas un atelier"],
  [['--step', '9'], 2, 'de 1 à 5'],
  [['--game', 'uno'], 2, 'hearthstone'],
  [['--game', 'hearthstone', '--step', '2'], 2, '1'],
  [['--task', 'sante'], 1, "n'est pas un atelier"],
  [['--task', 'sante', '--next'], 2, 'ne va pas avec'],
  [['--next', '--json'], 2, 'ne va pas avec'],
])('%j creates nothing', async (options, code, reason) => {
  expect(await run(['workshop', scratch('game'), ...options])).toMatchObject({
    code,
    error: expect.stringContaining(reason),
  });
  expect(readdirSync(scratch())).toEqual([]);
});

test.each([
  [VERSION_1, "en est à l'étape 3"],
  [`\ufeff${VERSION_1}\r\n`, "en est à l'étape 3"],
  [VERSION_1.replace('1', '2'), 'Mettez pookemon à jour'],
  [VERSION_1.replace('{', '{ "game": "chess",'), 'pacman'],
  [VERSION_1.replace('3', '6'), 'un entier de 1 à 5'],
])('the record %j is read', async (record, words) => {
  writeFileSync(scratch('workshop.json'), record);
  expect((await run(['workshop', scratch(), '--step', '1'])).error).toContain(words);
});

test.each(['9', 'next', 'src/jeu'])('inside a workshop, "workshop %s" starts no other', async (word) => {
  writeFileSync(scratch('workshop.json'), VERSION_1);
  expect(await runIn(scratch(), 'workshop', word)).toMatchObject({
    code: 1,
    error: expect.stringContaining('would be a new workshop inside'),
  });
  expect(readdirSync(scratch())).toEqual(['workshop.json']);
});
