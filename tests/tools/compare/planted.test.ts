import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { DifferenceKind } from '../../../tools/find/compare/Difference.js';
import { compare } from './compare.js';

const word = (...words: string[]) => fc.constantFrom(...words);

/** A small program, and the hand in which its diagram is drawn. */
const designs = fc.record({
  language: word('java'),
  names: fc.shuffledSubarray(['Harbour', 'Crane', 'Vessel', 'Équipage', 'Lighthouse', 'Tide'], {
    minLength: 4,
    maxLength: 4,
  }),
  field: word('m_tonnage', 'draught', 'berthCount'),
  method: word('unload', 'signalArrival', 'moor'),
  role: word('m_fleet', 'visitors'),
  visibility: word('public', 'protected', 'private'),
  isStatic: fc.boolean(),
  isMany: fc.boolean(),
  number: word('int', 'Integer', 'entier'),
  bound: word('*', '0..5', '[0..3]', '1..*'),
  shaft: word('-', '--', '-up-', '---', '-left-'),
  diamond: word('', 'o', '*'),
  isReversed: fc.boolean(),
  roleStyle: word('before', 'after', 'label'),
  parentStyle: word('extends', 'up', 'down'),
  isJavaOrder: fc.boolean(),
  lineEnd: word('\n', '\r\n'),
});
type Design = typeof designs extends fc.Arbitrary<infer Value> ? Value : never;

const SIGNS: Record<string, string> = { public: '+', protected: '#', private: '-' };

/** Each line ends with a comment that names it. */
function codeLines({ language, names, field, method, role, visibility, isStatic, isMany }: Design) {
  const [owner = '', parent = '', part = '', loner = ''] = names;
  const modifiers = `${visibility}${isStatic ? ' static' : ''}`;
  const members =
    language === 'java'
      ? [
          `${modifiers} int ${field};`,
          `private ${isMany ? `List<${part}>` : part} ${role};`,
          `public boolean ${method}(int speed) {}`,
        ]
      : [
          `${modifiers} ${field}: number;`,
          `private ${role}: ${part}${isMany ? '[]' : ''};`,
          `public ${method}(speed: number): boolean {}`,
        ];
  return [
    `class ${owner} extends ${parent} { // owner`,
    ...['field', 'arrow', 'method'].map((name, index) => `${members[index] ?? ''} // ${name}`),
    '}',
    `abstract class ${parent} {} // parent`,
    `class ${part} {} // part`,
    `interface ${loner} {} // loner`,
  ];
}

/** The lines of the diagram by name, with one difference planted or none. */
function diagramLines(design: Design, planted: DifferenceKind | null) {
  const is = (kind: DifferenceKind) => planted === kind;
  const { names, isJavaOrder, parentStyle, roleStyle, diamond, shaft } = design;
  const [owner = '', parent = '', part = '', loner = ''] = names;
  const sign = is('visibility') ? '~' : (SIGNS[design.visibility] ?? '');
  const modifiers = `${sign} ${design.isStatic !== is('static') ? '{static} ' : ''}`;
  const type = is('type') ? 'String' : design.number;
  const method = is('name') ? `${design.method}e` : design.method;
  const parameter = is('parameters') ? 'String' : design.number;
  const count = design.isMany !== is('multiplicity') ? design.bound : '1';
  const role = `-${design.role}`;
  const end = { before: `${role}\\n${count}`, after: `${count} \\n ${role}`, label: count }[roleStyle] ?? '';
  const arrow = design.isReversed
    ? `${part} "${end}" <${shaft}${diamond} ${owner}`
    : `${owner} ${diamond}${shaft}> "${end}"${part}`;
  const inherits = is('missing-parent') ? '' : parentStyle;
  return {
    start: '@startuml',
    owner: `class ${owner}${inherits === 'extends' ? ` extends ${parent}` : ''} {`,
    field: is('missing-member')
      ? ''
      : modifiers + (isJavaOrder ? `${type} ${design.field}` : `${design.field} : ${type}`),
    method: isJavaOrder
      ? `+boolean ${method}(${parameter} speed)`
      : `+${method}(speed : ${parameter}) : Boolean`,
    invented: is('extra-member') ? '+scuttle()' : '',
    close: '}',
    parent: `${is('abstract') ? '' : 'abstract '}class ${parent}`,
    part: `class ${part}`,
    loner: is('missing-type') ? '' : `${is('kind') ? 'enum' : 'interface'} ${loner}`,
    ghost: is('extra-type') ? 'class Submarine' : '',
    inheritance: { up: `${parent} <|-- ${owner}`, down: `${owner} -|> ${parent}` }[inherits] ?? '',
    adoption: is('extra-parent') ? `${parent} <|-- ${part}` : '',
    arrow: is('missing-association') ? '' : arrow + (roleStyle === 'label' ? ` : ${role}` : ' : shelters >'),
    stray: is('extra-association') ? `${part} --> ${parent}` : '',
    end: '@enduml',
  };
}

/** The line that each kind is to be found at, in the diagram and in the code. */
const PLACES: Partial<Record<DifferenceKind, readonly [string | null, string | null]>> = {
  'missing-type': [null, 'loner'],
  'extra-type': ['ghost', null],
  'missing-member': ['owner', 'field'],
  'extra-member': ['invented', 'owner'],
  'missing-parent': ['owner', 'owner'],
  'extra-parent': ['adoption', 'part'],
  'missing-association': ['owner', 'arrow'],
  'extra-association': ['stray', 'part'],
  name: ['method', 'method'],
  kind: ['loner', 'loner'],
  visibility: ['field', 'field'],
  type: ['field', 'field'],
  parameters: ['method', 'method'],
  static: ['field', 'field'],
  abstract: ['parent', 'parent'],
  multiplicity: ['arrow', 'arrow'],
};

async function found(design: Design, planted: DifferenceKind | null) {
  const [drawn, code] = [diagramLines(design, planted), codeLines(design)];
  const files = { [`Port.${design.language}`]: code.join(design.lineEnd) };
  const { differences, unread } = await compare(Object.values(drawn).join(design.lineEnd), files);
  expect(unread).toEqual([]);
  return differences.map(({ kind, diagram, code: place }) => [
    kind,
    diagram && Object.keys(drawn)[diagram.line - 1],
    place && code[place.line - 1]?.split('// ')[1],
  ]);
}

// TypeScript takes a hundred times longer to read.
describe.each([
  ['java', 60],
  ['ts', 1],
])('in %s', (language, numRuns) => {
  const cases: (DifferenceKind | null)[] = [null, ...(Object.keys(PLACES) as DifferenceKind[])];
  test.each(cases.map((kind, seed) => [kind, seed] as const))(
    'a planted %s is found, alone, at its lines',
    async (kind, seed) => {
      const property = fc.asyncProperty(designs, async (design) => {
        expect(await found({ ...design, language }, kind)).toEqual(
          kind === null ? [] : [[kind, ...(PLACES[kind] ?? [])]],
        );
      });
      await fc.assert(property, { seed, numRuns });
    },
  );
});
