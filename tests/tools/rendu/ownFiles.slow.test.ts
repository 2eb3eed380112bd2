import { describe, expect, test } from '@jest/globals';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { REPORT } from '../review/handIn.js';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';
import { DRAWN, projectWith, refusalOf, rendu, reviewOf, SEQUENCE } from './ownProject.js';

describe('a rendu is refused, by the name of the file,', () => {
  test.each([
    ['rapports/semaine1.md', 'mine.md'],
    ['uml/semaine1.puml', 'mine.md'],
    ['uml/semaine1.puml', 'not-yet.puml'],
    ['uml', ''],
    ['rapports/rapport.md', 'mine.md'],
  ])('if %s is a link to "%s", outside', async (path, target) => {
    const outside = scratchFolder({ 'mine.md': REPORT });
    const student = projectWith();
    mkdirSync(dirname(join(student.folder, path)), { recursive: true });
    symlinkSync(join(outside, target), join(student.folder, path));
    expect(await refusalOf(student.commit('Un lien'))).toContain(`${path} is a link`);
    expect(readdirSync(outside)).toEqual(['mine.md']);
    expect(readFileSync(join(outside, 'mine.md'), 'utf8')).toEqual(REPORT);
  });

  test.each([
    ['uml/', 'uml/semaine1.puml', DRAWN],
    ['*.puml', 'docs/diagramme.puml', DRAWN],
    ['*.pdf', 'rapport.pdf', '%PDF'],
    ['Card.java', 'src/Card.java', 'class Card {}'],
  ])('if git ignores %s, and so %s', async (rule, path, text) => {
    const error = await refusalOf(projectWith({ '.gitignore': rule, [path]: text }));
    expect(error).toContain(`${path} Git ignores these files`);
  });

  test('if git ignores a picture of the report', async () => {
    const student = projectWith({
      '.gitignore': '*.png',
      'rapport.md': `${REPORT}![](a.png)`,
      'a.png': 'PNG',
    });
    expect(await refusalOf(student)).toContain('a.png Git ignores these files');
  });

  test('if a folder of the sources is a repository of its own, until the advice is followed', async () => {
    const student = projectWith();
    student.git('clone', projectWith().folder, 'src/cards');
    expect(await refusalOf(student.commit('Les cartes'))).toMatch(
      /^src\/cards is another git repository.*git rm --cached src\/cards +git add src\/cards$/,
    );

    rmSync(join(student.folder, 'src/cards/.git'), { recursive: true });
    student.git('rm', '--cached', 'src/cards');
    await rendu(student.commit('Les cartes, pour de bon'));
    expect(student.paths('rendu1')).toContain('src/cards/src/Deck.java');
  });

  test('if two files could be the diagram', async () => {
    const student = projectWith({ 'uml/modele.puml': DRAWN, 'uml/vue.puml': DRAWN });
    expect(await refusalOf(student)).toMatch(/uml\/vue.puml +uml\/modele.puml Any of these files/);
  });
});

test("what a build has left, and git ignores, is no work of the student's", async () => {
  const student = projectWith({
    '.gitignore': 'target/',
    'target/surefire-reports/DeckTest.txt': 'Tests run: 1',
  });
  expect((await rendu(student)).code).toBe(0);
});

test('the report is handed in rather than notes, which stay where they are', async () => {
  const notes = { 'notes-semaine1.txt': 'À faire', 'docs/consignes_rendu1.md': REPORT };
  const student = projectWith({ ...notes, 'rapports/rapport.md': `${REPORT}Le vrai.` });
  await rendu(student);
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(`${REPORT}Le vrai.`);
  expect(student.git('diff', '--name-status', 'main', 'rendu1')).toBe(
    'A\trapports/semaine1.md\nA\tuml/semaine1.puml\n',
  );
});

test('a review and a rendu both take the class diagram, and not the sequence diagram', async () => {
  const student = projectWith({ 'uml/semaine1_seq.puml': SEQUENCE, 'uml/semaine1_classes.puml': DRAWN });
  expect(await reviewOf(student)).toMatchObject([{ diagram: { file: 'uml/semaine1_classes.puml' } }]);
  await rendu(student);
  expect(student.show('rendu1', 'uml/semaine1.puml')).toBe(DRAWN);
});

test('actors that inherit from each other are no class diagram', async () => {
  const useCases =
    '@startuml\nactor Joueur\nactor Humain\nJoueur <|-- Humain\nJoueur --> (Piocher)\n@enduml\n';
  const student = projectWith({ 'uml/usages.puml': useCases });
  expect((await rendu(student)).flat).toContain('uml/semaine1.puml generated from the code');
});

test("a report and a diagram under other names are the student's own, and it says where each came from", async () => {
  const student = projectWith({ 'rapport.md': REPORT, 'uml/diagramme.puml': DRAWN });
  expect((await rendu(student)).flat).toContain(
    'src/ your code, 1 file uml/semaine1.puml copied from uml/diagramme.puml rapports/semaine1.md copied from rapport.md',
  );
  expect(student.show('rendu1', 'uml/semaine1.puml')).toBe(DRAWN);
  expect(await reviewOf(student)).toMatchObject([
    { lacks: [], report: { hasHeadings: true, missingParts: [] } },
  ]);
});

test('a report in PDF gets no outline beside it', async () => {
  const student = projectWith({ 'rapports/semaine1.pdf': '%PDF' });
  expect((await rendu(student)).flat).toContain('generated from the code rapports/semaine1.pdf yours');
  expect(student.paths('rendu1')).not.toContain('rapports/semaine1.md');
});

test('what `uml` generated is drawn afresh, unless the student has edited it', async () => {
  const student = projectWith();
  await runIn(student.folder, 'uml', 'src');
  await rendu(student.commit('Une carte', { 'src/Card.java': 'class Card {}' }));
  expect(student.show('rendu1', 'uml/semaine1.puml')).toContain('"Card"');

  const edited = student.show('main', 'uml/classes.puml').replace('@enduml', 'note "À moi" as N\n$&');
  await rendu(student.commit('Une note', { 'uml/classes.puml': edited }), 2);
  expect(student.show('rendu2', 'uml/semaine2.puml')).toBe(edited);
});

test.each([
  ['rapport.md', '![](images/plateau.png)', 'images/plateau.png'],
  ['docs/rapport.md', '![](<le plateau.png> "Titre")', 'docs/le plateau.png'],
  ['docs/rapport.md', '<img width="9" src="../a/b.png">', 'a/b.png'],
  ['rapport.md', '![Le plateau][p]\n\n[p]: ./%C3%A9cran.png', 'écran.png'],
  ['rapport.md', '[Le code](src/Deck.java#L1)', 'src/Deck.java'],
])('the copy of %s keeps its link %j', async (path, link, target) => {
  const student = projectWith({ [path]: `${REPORT}\n${link}\n`, [target]: 'class Deck {}' });
  await rendu(student);
  const [address = ''] = /\.\.\/[^\s)">#]+/.exec(student.show('rendu1', 'rapports/semaine1.md')) ?? [];
  expect(student.show('rendu1', posix.join('rapports', decodeURI(address)))).toBe('class Deck {}');
});
