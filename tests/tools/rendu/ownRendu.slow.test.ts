import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { reportOutline } from '../../../tools/read/project/reportOutline.js';
import { runBuilt } from '../../support/run.js';
import { FIRST_WEEK, REPORT } from '../review/handIn.js';
import { BARE_GIT, Student } from './Student.js';

const DRAWN = FIRST_WEEK['uml/semaine1.puml'];
const BARE = Object.fromEntries(Object.entries(FIRST_WEEK).filter(([path]) => !path.includes('semaine')));

const rendu = ({ folder }: { folder: string }, ...args: string[]) =>
  runBuilt(['rendu', ...args, '--project', folder, '--lang', 'en'], '', BARE_GIT);

test('a hand-drawn diagram and a report are kept as they are, with a warning of each difference', () => {
  const student = Student.with({ ...FIRST_WEEK, 'src/Card.java': 'class Card {}' });
  const before = student.state();
  const { code, text, error } = rendu(student, '1');
  expect(code).toBe(0);
  expect(text).toContain('git push origin rendu1');
  expect(error).toMatch(/Card — type not in the diagram\s+src\/Card.java:1/);
  expect(student.git('diff', 'main', 'rendu1')).toBe('');
  expect({ ...student.state(), branches: null }).toEqual({ ...before, branches: null });
});

test('else the diagram is generated, the living report frozen and signed, and earlier weeks carried', () => {
  const student = Student.with({ ...BARE, 'rapports/rapport.md': Buffer.from(REPORT, 'latin1') });
  expect(rendu(student, '1', '--authors', 'Ana, Léo')).toMatchObject({ code: 0, error: '' });
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(REPORT.replace('\n\n', '\n\nPar Ana, Léo\n\n'));

  student.commit('En TypeScript', {
    'src/Deck.java': null,
    'src/Hand.ts': 'class Hand {}',
    'package.json': '{ "scripts": { "test": "exit 1" } }',
  });
  expect(rendu(student, '2')).toMatchObject({ code: 0, error: '' });
  expect(student.show('rendu2', 'uml/semaine1.puml')).toContain('-size : int');
  expect(student.show('rendu2', 'uml/semaine2.puml')).toContain('class "Hand"');
});

test('with no report there are headings only, and a warning; a file is copied to the name that the subject gives it', () => {
  const student = Student.with({ ...BARE, 'uml/Semaine_1.puml': DRAWN });
  expect(rendu(student, '1').error).toContain(
    'parts that are empty or have no known heading: design, features',
  );
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(reportOutline('Rapport de la semaine 1'));
  expect(student.paths('rendu1').filter((path) => path.startsWith('uml/'))).toEqual([
    'uml/Semaine_1.puml',
    'uml/semaine1.puml',
  ]);
  expect(student.show('rendu1', 'uml/semaine1.puml')).toBe(DRAWN);
});

test('a file that cannot be read is named, and the diagram has the other classes', () => {
  const student = Student.with({ ...FIRST_WEEK, 'src/Bad.java': 'class {' });
  const { code, text, error } = rendu(student, '2');
  expect(code).toBe(0);
  expect(error).toContain('Bad.java:1');
  expect(text).toMatch(/without what cannot be\s+read:\s+src\/Bad.java/);
  expect(student.show('rendu2', 'uml/semaine2.puml')).toContain('class "Deck"');
});

test('a report is handed in even before there is any code', () => {
  const student = Student.with({ 'rapport.md': REPORT });
  const { code, error } = rendu(student, '1');
  expect(code).toBe(0);
  expect(error).toMatch(/no TypeScript or Java class/i);
  expect(student.paths('rendu1')).toEqual(['rapport.md', 'rapports/semaine1.md']);
});

test('what makes no sense in such a repository is refused, and no branch is made', () => {
  const student = Student.with({ 'src/notes.txt': '' });
  expect(rendu(student, '1')).toMatchObject({
    code: 1,
    error: expect.stringContaining('no TypeScript or Java class'),
  });
  expect(rendu(student, '1', '--step', '1')).toMatchObject({ code: 2 });
  expect(rendu({ folder: join(student.folder, 'src') }, '1').error).toContain(
    'is not the folder of a project',
  );
  expect(student.git('branch', '--list', 'rendu*')).toBe('');
});

test('notes end the week’s report, and the student’s own file stays as it is', () => {
  const student = Student.with({ ...BARE, 'rapport.md': REPORT }).write({
    'notes.txt': 'La pioche *bloque*.',
  });
  const { text } = rendu(student, '1', '--notes', join(student.folder, 'notes.txt'));
  expect(text).toContain('copied from rapport.md, with your notes');
  expect(student.show('rendu1', 'rapports/semaine1.md')).toBe(
    `${REPORT}\n## Difficultés de la semaine et prochaines étapes\n\nLa pioche \\*bloque\\*.\n`,
  );
  expect(student.show('rendu1', 'rapport.md')).toBe(REPORT);
});

test('beside a report in PDF, the notes have a file of their own, which later rendus carry', () => {
  const student = Student.with({ ...BARE, 'rapport.pdf': '%PDF-1.4', 'notes.txt': 'La pioche.' });
  rendu(student, '1', '--notes', join(student.folder, 'notes.txt'));
  rendu(student, '2');
  expect(student.show('rendu2', 'rapports/semaine1/notes.md')).toContain('La pioche.');
  expect(student.show('rendu2', 'rapports/semaine1.pdf')).toBe('%PDF-1.4');
});
