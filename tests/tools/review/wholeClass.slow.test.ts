import { expect, test } from '@jest/globals';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TeamReview } from '../../../tools/find/review/Review.js';
import { run } from '../../support/run.js';
import { Student } from '../rendu/Student.js';
import { scratchFolder } from '../scratchFolder.js';
import { FIRST_WEEK } from './handIn.js';
import { smallClass } from './smallClass.js';

const { teams, course, out } = smallClass();
const review = (...args: string[]) => run(['review', '--lang', 'en', '--no-compile', ...args]);
const teamsOf = async (...args: string[]) =>
  (JSON.parse((await review(...args, '--json')).text) as { teams: TeamReview[] }).teams;

test('the class shows what is late, what is missing, the same sources and later work', async () => {
  expect(await teamsOf(teams, '--course', course)).toMatchObject([
    {
      rendus: [
        { late: null, changes: null },
        {
          late: { minutes: 151, commits: 1 },
          authors: [{ commits: 1 }, { commits: 1 }],
          changes: { since: 'rendu1', addedTypes: ['Card'], members: [{ type: 'Deck', added: ['top'] }] },
          remarks: [{ kind: 'public-field' }],
        },
      ],
      missingWeeks: [],
      laterWork: [{ branch: 'main', commits: 1 }],
      sameSources: [{ team: 'copy', branch: 'rendu1', share: 1 }],
    },
    { team: 'copy', missingWeeks: [2], laterWork: [] },
    { team: 'empty', problems: { length: 1 } },
  ]);
});

test('one week is reviewed alone, and still knows the week before', async () => {
  const [ana, copy] = await teamsOf(teams, '--week', '2');
  expect(ana?.rendus).toMatchObject([{ week: 2, changes: { since: 'rendu1' } }]);
  expect(copy).toMatchObject({ rendus: [], missingWeeks: [2] });
  expect((await review(join(teams, 'copy'), '--week', '1')).code).toBe(0);
  expect((await review(join(teams, 'copy'), '--week', '2')).code).toBe(1);
});

test('a course that asks for no report misses none', async () => {
  const student = Student.with(FIRST_WEEK).commit('Sans', { 'rapports/semaine1.md': null });
  student.git('tag', 'rendu1');
  const file = join(scratchFolder({ 'c.json': '{ "requires": { "report": false } }' }), 'c.json');
  expect((await review(student.folder)).code).toBe(1);
  expect((await review(student.folder, '--course', file)).code).toBe(0);
});

test('a final rendu comes after the numbered ones, and drafts are no rendus', async () => {
  const student = Student.with(FIRST_WEEK);
  for (const name of ['rendu/2', 'rendu/1', 'RenduFinal', 'rendu3_ana', 'feature/rendu-graphique'])
    student.git('branch', name);
  const [team] = await teamsOf(student.folder);
  expect(team?.rendus.map(({ branch, week }) => `${week} ${branch}`)).toEqual([
    '1 rendu/1',
    '2 rendu/2',
    '3 RenduFinal',
  ]);
  expect(team?.rendus[2]?.renamed).toEqual([]);
  expect(team?.otherBranches).toEqual(['feature/rendu-graphique', 'rendu3_ana']);
});

test('after a forced push, what the server holds is read', async () => {
  const student = Student.with(FIRST_WEEK).commit('Retiré', { 'src/Extra.java': 'class Extra {}' });
  student.git('branch', 'rendu1');
  const clone = student.clone();
  clone.git('branch', 'rendu1', 'origin/rendu1');
  student.git('branch', '--force', 'rendu1', 'HEAD~');
  clone.git('fetch');
  expect(await teamsOf(clone.folder)).toMatchObject([{ rendus: [{ size: { types: 1 } }] }]);
});

test('a rendu that does not compile says so, with its first error', async () => {
  const student = Student.with({
    ...FIRST_WEEK,
    'src/Fan.java': 'interface Foldable { void fold(); }\nclass Fan implements Foldable {}',
  });
  const { flat } = await run(['review', '--lang', 'en', student.folder]);
  expect(flat).toContain('The code does not compile: 1 error. src/Fan.java:2');
});

test('a second run draws nothing again, one week leaves the others, and an edited page stops nobody else', async () => {
  const write = (...args: string[]) => review(teams, '--course', course, '--out', out, ...args);
  const text = (path: string) => readFileSync(join(out, path), 'utf8');
  expect((await write()).error).toMatch(/\([1-9]\d* diagrams drawn/);
  expect(text('rendus.csv')).toMatch(/"ana","rendu2",[^]*"Late","19 May 2024, 23:59","2.6"/);
  expect(text('rendus.csv')).toMatch(/"copy","rendu2",.*"Missing"/);
  expect(text('ana/ana-rendu2.md')).toContain('- @\u2060Bo: 1 commit');
  expect(text('ana/ana-rendu2.md')).toContain('`src/Deck.java:3` `public int size;`');
  expect(text('ana/ana-rendu1.html')).not.toContain('copy');

  expect((await write('--week', '2')).error).toContain('(0 diagrams drawn');
  expect(existsSync(join(out, 'ana/ana-rendu1.html'))).toBe(true);

  appendFileSync(join(out, 'ana/ana-rendu1.md'), 'Bravo.');
  const { flat, error } = await write('--lang', 'fr');
  expect(error).toContain('(0 diagramme dessiné');
  expect(flat).toContain('ana-rendu1.md');
  expect(text('ana/ana-rendu1.md')).toContain('Bravo.');
  expect(existsSync(join(out, 'ana/ana-rendu1.html'))).toBe(true);
  expect(text('copy/copy-rendu1.md')).toContain('## Diagramme');
});
