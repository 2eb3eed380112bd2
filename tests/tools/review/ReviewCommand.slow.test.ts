import { expect, test } from '@jest/globals';
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { missingParts } from '../../../tools/read/project/missingParts.js';
import type { TeamReview } from '../../../tools/find/review/Review.js';
import { reportOutline } from '../../../tools/read/project/reportOutline.js';
import { run } from '../../support/run.js';
import { Student } from '../rendu/Student.js';
import { scratchFolder } from '../scratchFolder.js';
import { FIRST_WEEK, REPORT } from './handIn.js';

const good = Student.with(FIRST_WEEK);
good.git('branch', 'rendu1');

const review = (...args: string[]) => run(['review', '--lang', 'en', '--no-compile', ...args]);

async function teamsOf(...folders: string[]) {
  return (JSON.parse((await review(...folders, '--json')).text) as { teams: TeamReview[] }).teams;
}

function handIn(branch: string, files: Parameters<Student['write']>[0]) {
  const student = good.copy().commit('Suite', files);
  student.git('branch', '--force', branch);
  return student;
}

test('a rendu that lacks nothing passes, from a clone that has only remote branches or a bare one', async () => {
  const { code, flat } = await review(good.clone().folder);
  expect(code).toBe(0);
  expect(flat).toMatch(/ rendu1 \d{4}-\d\d-\d\d 3 0 4 /);
  expect(await teamsOf(join(good.folder, '.git'))).toMatchObject([
    { rendus: [{ branch: 'rendu1', lacks: [], renamed: [], size: { files: 1, lines: 3, types: 1 } }] },
  ]);
});

test("imports follow the paths of the branch's own tsconfig.json, and of the file that it extends", async () => {
  const student = handIn('rendu1', {
    'tsconfig.json': '\uFEFF{ "extends": "./tsconfig.base.json", }',
    'tsconfig.base.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/Deck.java': null,
    'src/Pile.ts': 'export class Pile {}',
    'src/Deck.ts': "import { Pile } from '@/Pile'; class Deck extends Pile {}",
    'uml/semaine1.puml': 'class Pile\nclass Deck\nPile <|-- Deck',
  });
  student.commit('Plus tard', { 'tsconfig.json': null, 'tsconfig.base.json': null });
  expect(await teamsOf(student.folder)).toMatchObject([
    { rendus: [{ diagram: { compared: 2, differences: [] }, problems: [] }] },
  ]);
});

test('each branch is compared with its own code, under the names that students give', async () => {
  const student = handIn('Rendu_2', {
    'src/Deck.java': 'class Deck {}',
    'uml/Semaine2.puml': FIRST_WEEK['uml/semaine1.puml'],
    '.gitignore': null,
  });
  student
    .commit('Fin', { 'uml/umlFinal.puml': 'class Deck', 'rapports/Rendu final.md': REPORT })
    .git('branch', 'renduFinal');
  const [team] = await teamsOf(student.folder);
  expect(team?.rendus).toMatchObject([
    { branch: 'rendu1', diagram: { differences: [] } },
    {
      lacks: ['.gitignore', 'rapports/semaine2.md'],
      renamed: [{ found: 'Rendu_2', expected: 'rendu2' }, { found: 'uml/Semaine2.puml' }],
      diagram: { differences: [{ kind: 'extra-member', code: { file: 'src/Deck.java' } }] },
    },
    {
      branch: 'renduFinal',
      diagram: { file: 'uml/umlFinal.puml', differences: [] },
      report: { missingParts: [] },
    },
  ]);
  expect((await review(student.folder)).code).toBe(1);
});

test('a diagram that calls itself an excerpt is noted, since its gaps are not counted', async () => {
  const student = handIn('rendu1', { 'uml/semaine1.puml': "' extrait\nclass Deck" });
  expect((await review(student.folder)).flat).toContain('is an excerpt');
});

test('a repository with no rendu is read on its own branch', async () => {
  expect(await teamsOf(Student.with(FIRST_WEEK).folder)).toMatchObject([
    { rendus: [{ branch: 'main', lacks: ['rendu1'] }] },
  ]);
});

test('what is broken or too large is named, and stops nothing else', async () => {
  const folder = scratchFolder({ 'a/notes.txt': '' });
  const teams = {
    b: handIn('rendu1', { 'src/Bad.java': 'class Bad {\n  int\n}' }),
    c: handIn('rendu1', { 'src/Big.java': ' '.repeat(2 ** 20 + 1) }),
    d: good,
  };
  for (const [name, student] of Object.entries(teams))
    cpSync(student.folder, join(folder, name), { recursive: true });
  expect(await teamsOf(folder)).toMatchObject([
    { team: 'a', problems: [expect.stringContaining('not a git repository')] },
    {
      rendus: [
        { problems: [expect.stringMatching(/Bad.java:2: syntax error/)], report: { missingParts: [] } },
      ],
    },
    { rendus: [{ problems: [expect.stringContaining('src/Big.java is refused: the limit is 1 MiB')] }] },
    { team: 'd', problems: [], rendus: [{ problems: [] }] },
  ]);
});

test('a repository is left as it was: no setting of it is run, and a partial clone fetches nothing', async () => {
  const student = handIn('rendu1', { '.gitattributes': '* filter=mark diff=mark\n' });
  student.git('config', 'uploadpack.allowFilter', 'true');
  const partial = new Student();
  partial.git('clone', '--no-local', '--no-checkout', '--filter=blob:none', student.folder, '.');
  for (const key of ['core.fsmonitor', 'filter.mark.smudge', 'diff.mark.textconv'])
    student.git('config', key, `git init "${join(student.folder, 'ran').replaceAll('\\', '/')}" #`);
  const state = () =>
    [student, partial].map(({ folder }) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => [
        path,
        statSync(join(folder, path)).mtimeMs,
      ]),
    );
  const before = state();
  const [whole, lacking] = await teamsOf(student.folder, partial.folder);
  expect(whole?.rendus[0]?.diagram?.compared).toBe(1);
  expect(lacking?.rendus).toMatchObject([{ size: null, diagram: null, problems: { length: 3 } }]);
  expect(state()).toEqual(before);
});

test('in the pages, the table and the terminal their text stays text, and a table with marks is kept', async () => {
  const folder = scratchFolder();
  const student = handIn('rendu1', { 'uml/semaine1.puml': 'class Deck\n<script>\u001b[2J' });
  mkdirSync(join(folder, '=1+1'));
  cpSync(student.folder, join(folder, '=1+1'), { recursive: true });
  const out = join(folder, 'out');
  await review(folder, '--out', out);
  expect(readFileSync(join(out, '1-1/1-1-rendu1.html'), 'utf8')).toContain('<code>&lt;script&gt;\ufffd[2J');
  expect(readFileSync(join(out, 'rendus.csv'), 'utf8')).toMatch(
    /^\ufeff"Team","Branch".*\n"'=1\+1","rendu1",.*\n$/,
  );

  expect((await review(folder, '--out', out)).code).toBe(0);
  appendFileSync(join(out, 'rendus.csv'), '17/20');
  expect(await review(folder, '--out', out)).toMatchObject({
    code: 1,
    error: expect.stringContaining('rendus.csv'),
  });
  expect(readFileSync(join(out, 'rendus.csv'), 'utf8')).toContain('17/20');
});

test('without a repository, the call is wrong', async () => {
  expect((await review()).code).toBe(2);
});

test.each([
  [REPORT, []],
  [REPORT.replace(/## Plan.*/, '## Ce que nous planifions de faire pour le rendu suivant'), []],
  [reportOutline(), ['design', 'features', 'difficulties', 'plan']],
  [
    '# Rapport de conception\nBonjour.\n## Non implémenté\nTout.',
    ['design', 'features', 'difficulties', 'plan'],
  ],
  ['Architecture\r\n---\r\n### Cartes\r\nUn mot.\r\n**Problèmes** : aucun.\r\nFAIT :\r\n- tout', ['plan']],
])('the report %j lacks the parts %j', (report, parts) => {
  expect(missingParts(report)).toEqual(parts);
});

test('the site is not written among the clones, whose folders would take its pages', async () => {
  const folder = scratchFolder();
  cpSync(good.folder, join(folder, 'team'), { recursive: true });
  expect(await review(folder, '--out', folder)).toMatchObject({
    code: 2,
    error: expect.stringContaining('--out'),
  });
  expect(readdirSync(folder)).toEqual(['team']);
});

test("a report's list that is indented with tabs stays nested", async () => {
  const student = handIn('rendu1', { 'rapports/semaine1.md': '# Plan\n\n- one\n\t- two\n' });
  const out = scratchFolder();
  await review(student.folder, '--out', out);
  const page = readdirSync(out, { recursive: true, encoding: 'utf8' }).find((path) =>
    path.endsWith('rendu1.html'),
  );
  expect(readFileSync(join(out, page ?? ''), 'utf8')).toMatch(/<li>one\s*<ul>\s*<li>two/);
});
