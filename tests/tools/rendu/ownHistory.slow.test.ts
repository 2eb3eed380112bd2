import { describe, expect, test } from '@jest/globals';
import { REPORT } from '../review/handIn.js';
import { DRAWN, projectWith, refusalOf, rendu, reviewOf } from './ownProject.js';
import { Student } from './Student.js';

describe('a correction of an earlier week is kept', () => {
  test.each([
    ['rapports/semaine1.md', 'rapports/semaine1.md', REPORT],
    ['uml/semaine1.puml', 'uml/semaine1.puml', DRAWN],
    ['Rapport_S1.md', 'rapports/semaine1.md', REPORT],
  ])('in %s, by each later rendu', async (path, handed, text) => {
    const student = projectWith({ [path]: text });
    await rendu(student);
    student.commit('Corrige', { [path]: `${text}Corrigé.` });
    for (const week of [2, 3]) {
      await rendu(student, week);
      expect(student.show(`rendu${week}`, handed)).toBe(`${text}Corrigé.`);
    }
  });

  test.each(['rendu1', 'rendu2'])('on the branch %s', async (branch) => {
    const student = projectWith({ 'rapport.md': REPORT });
    for (const week of [1, 2]) await rendu(student, week);
    student.git('switch', branch);
    student.commit('Corrige', { 'rapports/semaine1.md': 'Corrigé.' }).git('switch', 'main');
    for (const week of [3, 4]) {
      await rendu(student, week);
      expect(student.show(`rendu${week}`, 'rapports/semaine1.md')).toBe('Corrigé.');
    }
  });
});

test.each(['Rendu1', 'rendu_01', 'semaine-1'])(
  'a review and the next rendu both read the branch %s',
  async (name) => {
    const student = projectWith({ 'rapports/semaine1.md': REPORT, 'uml/semaine1.puml': DRAWN });
    student.git('branch', name);
    student.commit('Fait le ménage', { 'rapports/semaine1.md': null, 'uml/semaine1.puml': null });
    expect((await rendu(student, 2)).flat).toContain(`rapports/semaine1.md copied from the branch ${name}`);
    expect(await reviewOf(student)).toMatchObject([
      { branch: name, week: 1 },
      { branch: 'rendu2', lacks: [] },
    ]);
  },
);

describe('among several projects', () => {
  const inFolder = (folder: string, name: string) => ({
    [`${folder}/src/${name}.java`]: `class ${name} {}`,
    [`${folder}/rapports/rapport.md`]: REPORT + name,
  });

  test.each([
    ['tp2', 'tp2'],
    ['tp2', 'tp2/src'],
    ['cours/mon jeu é', 'cours/mon jeu é/rapports'],
  ])('that of %s is handed in from %s, and reviewed there', async (folder, from) => {
    const student = projectWith({ 'rapports/rapport.md': REPORT, ...inFolder(folder, 'Hand') });
    expect((await rendu(student, 1, from)).flat).toContain(`with the project of ${folder}/`);
    expect(student.show('rendu1', `${folder}/rapports/semaine1.md`)).toBe(`${REPORT}Hand`);
    expect(student.show('rendu1', `${folder}/uml/semaine1.puml`).match(/(?<=class ")\w+/g)).toEqual(['Hand']);
    // The README and the .gitignore are those of the root.
    expect(await reviewOf(student)).toMatchObject([{ folder: `${folder}/`, lacks: [], size: { types: 1 } }]);
  });

  test('a root that only gathers them names them', async () => {
    const student = Student.with({ ...inFolder('tp1', 'Deck'), ...inFolder('tp2', 'Hand') });
    expect(await refusalOf(student)).toMatch(/tp1 +tp2 Any of these folders/);
  });

  test('an earlier week comes from the folder in which it was handed in', async () => {
    const student = Student.with({ ...inFolder('tp1', 'Deck'), ...inFolder('tp2', 'Hand') });
    await rendu(student, 1, 'tp1');
    await rendu(student, 2, 'tp2');
    expect(student.show('rendu2', 'tp2/rapports/semaine1.md')).toBe(`${REPORT}Deck`);
  });
});

test.each([
  ['docs', { 'src/Deck.java': 'class Deck {}', 'docs/rapports/rapport.md': REPORT }],
  ['jeu', { 'jeu/src/Deck.java': 'class Deck {}', 'rapport.md': REPORT }],
])('from %s, code and a report that are in different folders are one project', async (from, files) => {
  const student = Student.with(files);
  expect((await rendu(student, 1, from)).flat).toContain('your code, 1 file');
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(REPORT);
});

test.each([
  ['origin', ['tag', 'rendu1']],
  ['origin', ['tag', '--annotate', '--message=Fini', 'rendu1']],
  ['gitlab', ['tag', 'v1']],
])('the push that it prints works, to %s and after git %j', async (remote, command) => {
  const student = projectWith();
  const server = new Student();
  server.git('init', '--bare');
  student.git('remote', 'add', remote, server.folder);
  student.git(...command);
  const [, push = ''] = /To hand it in: git (.*)/.exec((await rendu(student)).text) ?? [];
  student.git(...push.split(' '));
  expect(server.paths('refs/heads/rendu1')).toContain('uml/semaine1.puml');
});

test.each(['true', 'input'])('core.safecrlf stops no rendu, with core.autocrlf=%s', async (autocrlf) => {
  const student = projectWith({ 'rapport.md': REPORT.replaceAll('\n', '\r\n') });
  student.git('config', 'core.autocrlf', autocrlf);
  student.git('config', 'core.safecrlf', 'true');
  expect(await rendu(student)).toMatchObject({ code: 0, error: '' });
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(REPORT);
});

test('a branch that is behind the server gets a warning', async () => {
  const partner = projectWith({ 'rapport.md': REPORT });
  const student = partner.clone();
  partner.commit('Un').commit('Deux');
  student.git('fetch');
  expect(await rendu(student)).toMatchObject({
    code: 0,
    error: expect.stringContaining('the server has 2 commits that your branch lacks'),
  });
});
