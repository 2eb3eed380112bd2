import { expect, test } from '@jest/globals';
import { readSources } from '../../../tools/read/code/readSources.js';
import { classModelOf } from '../../../tools/show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../tools/show/uml/diagrams/sheetsOf.js';
import { Scope } from '../../../tools/find/Scope.js';

const sheetsFor = (sources: Record<string, string>) =>
  sheetsOf(classModelOf(Scope.ofFolder(readSources(sources))));

test('a diagram that fits a page has no sheets', () => {
  expect(sheetsFor({ 'model/Card.ts': 'class Card {}', 'view/Text.ts': 'class Text {}' })).toEqual([]);
});

const methods = (count: number) => Array.from({ length: count }, (_, n) => `m${n}(): void {}`).join(' ');
const namesOn = (sources: Record<string, string>) =>
  sheetsFor(sources)
    .slice(1)
    .map(({ own }) => own.map(({ type }) => type.name));

test('every class is whole on one sheet, and bare where another sheet points to it', () => {
  const pawns = Array.from({ length: 40 }, (_, n) => `export class Pawn${n} { step${n}(): void {} }`);
  const sheets = sheetsFor({
    'model/pawns/pawns.ts': pawns.join('\n'),
    'view/Text.ts': `import { Pawn3 } from '../model/pawns/pawns.js'; class Text { pawn!: Pawn3; ${methods(100)} }`,
  });
  expect(sheets.map(({ title }) => title)).toEqual([
    'Carte des paquetages',
    'Feuille 1 : model.pawns',
    'Feuille 2 : model.pawns',
    'Feuille 3 : view',
  ]);
  const steps = sheets.flatMap(({ text }) => text.match(/step\d+\(\)/g) ?? []);
  expect(steps).toEqual(pawns.map((_, n) => `step${n}()`));
  expect(sheets.at(-1)?.text).toContain('Text --> "1" Pawn3');
  expect(sheets[0]?.text).toContain('view ..> model_pawns');
});

test('small packages share a sheet', () => {
  const files = Array.from({ length: 24 }, (_, n) => [`p${n}/C.ts`, `class C${n} {}`] as const);
  expect(namesOn(Object.fromEntries(files))).toHaveLength(2);
});

test('a class is on the sheet of the one that it talks to, in a package or across two', () => {
  const large = (name: string, field = '') => `export class ${name} { ${field} ${methods(60)} }`;
  const inOnePackage = {
    'all.ts': [large('A', 'c!: C;'), large('B', 'd!: D;'), large('C'), large('D')].join('\n'),
  };
  const inFour = {
    'a/A.ts': `import { C } from '../c/C.js'; ${large('A', 'c!: C;')}`,
    'b/B.ts': `import { D } from '../d/D.js'; ${large('B', 'd!: D;')}`,
    'c/C.ts': large('C'),
    'd/D.ts': large('D'),
  };
  const pairs = [
    ['A', 'C'],
    ['B', 'D'],
  ];
  expect(namesOn(inOnePackage)).toEqual(pairs);
  expect(namesOn(inFour)).toEqual(pairs);
});
