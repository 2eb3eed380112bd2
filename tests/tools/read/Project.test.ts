import { expect, test } from '@jest/globals';
import { Project } from '../../../tools/read/project/Project.js';
import { sortFiles } from '../../../tools/read/project/sortFiles.js';
import { Week } from '../../../tools/read/project/Week.js';
import { reportOutline } from '../../../tools/read/project/reportOutline.js';
import { REPORT } from '../review/handIn.js';
import { treeOf } from './treeOf.js';

const NOTES = 'Penser à finir la pioche.';
const CLASSES = '@startuml\nclass Deck\n@enduml\n';
const SEQUENCE = "@startuml\n' class Deck\nJoueur -> Deck : piocher\n@enduml\n";

const find = (kind: 'report' | 'diagram', files: Record<string, string>, week = 1) =>
  new Project(treeOf({ 'src/Deck.java': '', ...files })).find(kind, new Week(week));

test.each([
  'notes-semaine1.txt',
  'docs/consignes_rendu1.md',
  'TODO_S1.md',
  'sujet/semaine1.pdf',
  'planning-semaine1.md',
  'rapports/semaine2.md',
  'rapports/semaine11.md',
  'tp1/rapports/semaine1.md',
])('the living report comes before %s', async (path) => {
  const files = { 'rapports/rapport.md': REPORT, 'tp1/src/Old.java': '', [path]: NOTES };
  expect(await find('report', files)).toEqual(['rapports/rapport.md']);
});

test.each([
  'rapport.md',
  'rapports/semaine1.pdf',
  'Rapport_S1.docx',
  'doc/Compte-rendu.txt',
  'Rapports/Semaine 01.md',
  'conception.md',
  'README.md',
])('%s is the report, and a template that is still blank is not', async (path) => {
  expect(await find('report', { [path]: REPORT, 'rapports/rapport.md': reportOutline() })).toEqual([path]);
});

test.each([
  'notes-semaine1.txt',
  'README.md',
  'target/surefire-reports/DeckTest.txt',
  'build/reports/pmd.txt',
])('%s is no report, even where there is none', async (path) => {
  expect(await find('report', { [path]: NOTES })).toEqual([]);
});

test('a report and its PDF are one, and two reports are both named', async () => {
  expect(await find('report', { 'rapport.pdf': '', 'rapport.md': REPORT })).toEqual(['rapport.md']);
  expect(await find('report', { 'rapport.md': REPORT, 'docs/rapport.md': REPORT })).toHaveLength(2);
});

test.each([
  ['uml/semaine1_seq.puml', SEQUENCE],
  ['uml/s1.puml', '@startuml\n[*] --> Pioche\nstate Pioche\n@enduml'],
  ['uml/semaine1_cas.puml', '@startuml\nactor Joueur\nusecase Piocher\n@enduml'],
  ['uml/semaine1_a.puml', '@startuml\ninterface Api\ncomponent Jeu\n@enduml'],
  ['uml/diagramme.puml', CLASSES],
  ['uml/semaine2.puml', CLASSES],
])("the week's class diagram comes before %s", async (path, text) => {
  const files = { [path]: text, 'uml/semaine1_classes.puml': CLASSES };
  expect(await find('diagram', files)).toEqual(['uml/semaine1_classes.puml']);
});

test.each([
  ['TestDeForce.java', 'class TestDeForce { int force; }'],
  ['dist/Distance.java', 'package dist; class Distance {}'],
  ['coverage/Area.ts', 'class Area {}'],
  ['HitTest.java', 'class HitTest { boolean test(int x) { return true; } }'],
])('%s is a class of the program', async (path, text) => {
  expect((await sortFiles(treeOf({ [path]: text }))).sources).toEqual([path]);
});

test('tests, the output of a build and links that may lead to code are each set apart', async () => {
  const files = {
    'package.json': '{}',
    'dist/Deck.ts': '',
    'TestDeck.java': 'class TestDeck { public static void main(String[] a) {} }',
  };
  expect(await sortFiles(treeOf(files, ['commun', 'moteur-1.2', 'Card.java', 'logo.png']))).toMatchObject({
    sources: [],
    tests: ['TestDeck.java'],
    built: ['dist/'],
    links: ['commun', 'moteur-1.2', 'Card.java'],
  });
});
