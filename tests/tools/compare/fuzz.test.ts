import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compareDiagram } from '../../../tools/find/compare/compareDiagram.js';
import { agrees } from '../../../tools/find/compare/Difference.js';
import { readDiagram } from '../../../tools/read/drawn/readDiagram.js';
import { codeOf } from './compare.js';
import { diagrams } from './spellings.js';

const code = await codeOf({ 'Barn.java': 'class Barn { Barn next; void f(int a) {} } enum Cow { A }' });

const PIECES = [
  ...'class enum Barn Cow next f constructor __proto__ as extends package note { } ( ) [ ] < > " : :: , . -- ..|> * o +'.split(
    ' ',
  ),
  ...String.raw`\n \ <U+FFFFF> &#99999; /' '/ ' !if !else !endif !define !procedure !$a= $a @startuml @enduml hide`.split(
    ' ',
  ),
  ...[' ', ' ', '\n', '\n', 'class Barn {\n'],
];

test('no jumble of PlantUML makes it throw', () => {
  const jumbles = fc.array(fc.constantFrom(...PIECES), { size: 'medium' });
  const property = fc.property(jumbles, (jumble) => {
    expect(compareDiagram('', jumble.join(''), code).compared).toBeLessThanOrEqual(2);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('nor does a real diagram with a piece cut out and another put in', () => {
  const property = fc.property(
    diagrams,
    fc.nat(),
    fc.nat(40),
    fc.constantFrom(...PIECES),
    (text, at, length, piece) => {
      const start = at % text.length;
      expect(
        agrees(compareDiagram('', text.slice(0, start) + piece + text.slice(start + length), code)),
      ).toBe(false);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('a line that means nothing is never a pass, wherever it stands', () => {
  const lines = ['class Barn {', 'f(a : int)', '}', 'enum Cow {', 'A', '}', 'Barn --> "1" Barn'];
  expect(agrees(compareDiagram('', lines.join('\n'), code))).toBe(true);
  const nonsense = fc.constantFrom(
    'what is this ?',
    'f(a : int',
    '!include other.puml',
    "/' never closed",
    'note as N',
    '!while 1',
  );
  const property = fc.property(nonsense, fc.nat(lines.length), (line, at) => {
    expect(agrees(compareDiagram('', lines.toSpliced(at, 0, line).join('\n'), code))).toBe(false);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test.each([
  ['a macro that doubles', '!define A A A\nclass A'],
  ['a procedure that calls itself', `!procedure $p()\n${'$p()\n'.repeat(50)}!endprocedure\n$p()`],
  ['a variable that doubles', `!$a = "x"\n${'!$a = $a + $a\n'.repeat(60)}class B`],
  ['an endless loop', '!while 1\nclass A\n!endwhile'],
])('%s is a line that is not read', (_, text) => {
  expect(readDiagram('', `class Barn\n${text}`).unread.length).toBeGreaterThan(0);
});

test('long runs of any sign come to an end', () => {
  const runs = [...PIECES, '<<', '((', 'a.', 'a-', '{a', '""', '//', '__', '[['].map((piece) =>
    piece.repeat(3000 / piece.length),
  );
  for (const run of runs)
    for (const text of [
      run,
      `class A ${run}`,
      `class A {\n${run}x\n}`,
      `A --> "${run}" B : ${run.slice(0, 900)}`,
      `note ${run}`,
    ])
      expect(readDiagram('', `class Barn\n${text}`).boxes.length).toBeLessThan(5);
});
