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

test('every class is whole on one sheet, and bare where another sheet points to it', () => {
  const pawns = Array.from({ length: 20 }, (_, n) => `export class Pawn${n} { step${n}(): void {} }`);
  const sheets = sheetsFor({
    'model/pawns/pawns.ts': pawns.join('\n'),
    'view/Text.ts': "import { Pawn3 } from '../model/pawns/pawns.js'; class Text { pawn!: Pawn3 }",
  });
  expect(sheets.map(({ title }) => title)).toEqual([
    'Carte des paquetages',
    'model.pawns (1/2)',
    'model.pawns (2/2)',
    'view',
  ]);
  const methods = sheets.flatMap(({ text }) => text.match(/step\d+\(\)/g) ?? []);
  expect(methods).toEqual(pawns.map((_, n) => `step${n}()`));
  expect(sheets.at(-1)?.text).toContain('Text --> "1" Pawn3');
  expect(sheets[0]?.text).toContain('view ..> model_pawns');
});
