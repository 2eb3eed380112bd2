import { describe, expect, test } from '@jest/globals';
import { symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';
import { REPORT, smallKit } from './kits.js';
import { refusalOf, rendu } from './ownProject.js';
import type { Student } from './Student.js';

const classesIn = (diagram: string) => diagram.match(/(?<=class ")\w+/g);

test('a step is a branch on the current commit, with the week’s files; nothing else changes', async () => {
  const student = smallKit();
  const before = student.state();
  expect((await rendu(student)).flat).toContain('rapports/semaine1.md copied from rapports/rapport.md');

  const report = student.show('rendu1', 'rapports/semaine1.md');
  expect(student.git('rev-parse', 'rendu1^')).toBe(student.git('rev-parse', 'main'));
  expect(student.paths('rendu1').filter((path) => /Queen|catalogue|guides/.test(path))).toEqual([]);
  expect(classesIn(student.show('rendu1', 'uml/semaine1.puml'))).toEqual(['Pawn', 'Rook']);
  expect(report).toMatch(/^# Les échecs — semaine 1\n\nRendu 1, établi le .*\nLe programme compile/);
  expect(report).toContain(
    "[classes](../uml/semaine1.puml), le [pion](../src/model/Pawn.ts) et la [vue d'ensemble](../uml/semaine1/overview.puml)",
  );
  expect(report).not.toContain('La dame');
  expect(student.show('rendu1', 'README.md')).toContain('[rapport](rapports/semaine1.md)');
  student.git('branch', '-D', 'rendu1');
  expect(student.state()).toEqual(before);
});

test('the earlier weeks are carried unchanged, even in a fresh clone, and the report tells what has changed', async () => {
  const first = smallKit();
  await rendu(first);
  const student = first
    .clone()
    .commit('Plus court', { 'rapports/rapport.md': REPORT.replace(', le [pion](../src/model/Pawn.ts)', '') });
  await runIn(student.folder, 'rendu', '2', '--no-verify');

  const weekOne = first.paths('rendu1').filter((path) => path.includes('semaine1'));
  const ids = (owner: Student, branch: string) =>
    owner.git('rev-parse', ...weekOne.map((path) => `${branch}:${path}`));
  expect(weekOne).toHaveLength(3);
  expect(ids(student, 'rendu2')).toBe(ids(first, 'rendu1'));

  const report = student.show('rendu2', 'rapports/semaine2.md');
  const targets = Array.from(report.matchAll(/\]\(([^)]+)\)/g), ([, to = '']) => posix.join('rapports', to));
  expect(targets).toHaveLength(3);
  expect(student.paths('rendu2')).toEqual(expect.arrayContaining(targets));
  expect(report).toContain("La compilation et les tests n'ont pas été vérifiés.");
  expect(report).toContain('## Depuis le rendu 1\n\n### Classes ajoutées (1)\n\n- **src/model** : Queen\n');
  expect(report).toContain('supprimées (1)\n\n- **src/model** : Pawn\n');
});

test('a week comes from its own branch or, if that is deleted, from a later one', async () => {
  const student = smallKit();
  student.git('switch', '-c', 'rendu3');
  student.commit('À la main', { 'rapports/semaine1.md': 'un', 'rapports/semaine2.md': 'copie' });
  student.git('switch', '-c', 'rendu2', 'main');
  student.commit('À la main', { 'rapports/semaine2.md': 'deux' }).git('switch', 'main');
  await rendu(student, 4);
  expect(student.show('rendu4', 'rapports/semaine1.md')).toBe('un');
  expect(student.show('rendu4', 'rapports/semaine2.md')).toBe('deux');
});

test('a report that the student has written for the week is handed in as it is', async () => {
  const student = smallKit().commit('Mon rapport', { 'rapports/semaine1.md': 'Le mien.' });
  expect((await rendu(student)).flat).toContain('rapports/semaine1.md yours');
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe('Le mien.');
});

describe('nothing changes when', () => {
  test.each([
    ['a file is modified', { LICENSE: 'new' }, /LICENSE.*uncommitted/s],
    ['a file is new', { 'src/é.ts': '' }, /src\/é.ts.*uncommitted/s],
    ['the step does not compile', { 'node_modules/.bin/tsc': '#!/bin/sh\nexit 1' }, /does not compile/],
    [
      'the branch would overwrite an ignored file',
      { '.git/info/exclude': 'soutenance.md', 'soutenance.md': 'mine' },
      /soutenance.md.*ignores/s,
    ],
  ])('%s', async (_, files, cause) => {
    expect(await refusalOf(smallKit().write(files))).toMatch(cause);
  });

  test.each([
    ['the game has no report', { 'rapports/rapport.md': null }, 'rapport.md'],
    ['a source cannot be read', { 'src/model/Pawn.ts': 'export class {{' }, 'Pawn.ts:1'],
  ])('%s', async (_, files, cause) => {
    expect(await refusalOf(smallKit().commit('Change', files))).toContain(cause);
  });

  test('the branch exists, here or on a remote', async () => {
    const student = smallKit();
    student.git('branch', 'rendu1');
    expect(await refusalOf(student)).toContain('git branch -D rendu1');
    expect(await refusalOf(student.clone())).toMatch(/there: +git push origin --delete rendu1/);
  });

  test.each(['rapports/semaine1.md', 'uml'])('%s is a link', async (path) => {
    const student = smallKit();
    symlinkSync(scratchFolder(), join(student.folder, path));
    expect(await refusalOf(student.commit('Un lien'))).toContain(`${path} is a link`);
  });
});
