// Class diagrams in the spellings that PlantUML documents.
import fc from 'fast-check';

const one = (...texts: string[]) => fc.constantFrom(...texts);

const NAMES = ['Barn', 'Cow', 'Note', 'Entity', 'Étable', 'Hay_bale', 'Title', 'oven'];

const member = fc.record({
  sign: one('', '+', '- ', '#', '~'),
  modifier: one('', '', '{static} ', '{abstract} ', '{classifier} ', '{field} '),
  isModifierFirst: fc.boolean(),
  text: one(
    'age : int',
    'String name',
    'eat(kilos : int) : void',
    'int count()',
    'spots : Spot[*]',
    'run ()',
  ),
  around: one('%', '%', "' a remark\n%", '--\n%', '.. more ..\n%', "/' why '/ %", '==\n%'),
});

const box = fc.record({
  keyword: one(
    ...[
      'class',
      'class',
      'Class',
      'abstract',
      'abstract class',
      'interface',
      'INTERFACE',
      'enum',
      'entity',
      'record',
    ],
    ...['struct', 'annotation', 'exception', 'protocol', 'metaclass', 'dataclass', 'static class', '+class'],
  ),
  naming: one('%', '%', '"%"', '"%" as %_', '%_ as "%"'),
  generics: one('', '', '<T>', '<T extends Comparable<T>>'),
  stereotype: one('', '', ' <<model>>', ' << (S,#FF7700) Singleton >>', ' $tag'),
  look: one('', '', ' #pink', ' #back:red;line:blue', ' ##[dashed]blue', ' [[cow.html]]'),
  parent: one('', '', '', ' extends %', ' Implements %'),
  body: one(' {', '{', '\n{', 'outside'),
  members: fc.uniqueArray(member, { maxLength: 3, selector: ({ text }) => text }),
  group: one(
    ...['%', '%', '%', 'package p {\n%\n}', 'package "The yard" as yard #DDD {\n%\n}', 'together {\n%\n}'],
    ...['namespace a.b {\n%\n}', 'package q <<Folder>>\n{\npackage r {\n%\n}\n}', 'rectangle pen {\n%\n}'],
    ...['!if 1 == 1\n%\n!else\nclass Never\n!endif', '!procedure $draw@()\n%\n!endprocedure\n$draw@()'],
  ),
});

const link = fc.record({
  ends: fc.tuple(fc.nat(), fc.nat()),
  heads: one(
    ...[
      '%',
      '%>',
      '<%',
      '<%>',
      '<|%',
      '%|>',
      '^%',
      '*%',
      '%*',
      'o%',
      '%o',
      '*%>',
      '<%o',
      'x%>',
      '||%o{',
      '}|%||',
      '#%',
    ],
  ),
  shaft: one(
    '-',
    '--',
    '---',
    '.',
    '..',
    '==',
    '-up-',
    '-l-',
    '.down.',
    '-[#red]-',
    '-[dashed]-',
    '-[thickness=2]-',
    '-RIGHT-',
  ),
  words: fc.tuple(one('', '', '"1"', '"0..*"'), one('', '"*"', '"-cows\\n0..5"')),
  label: one('', '', ' : owns >', ': <<use>>', ' #blue : feeds'),
});

const decoration = one(
  ...[
    '',
    '',
    'skinparam classAttributeIconSize 0',
    'skinparam class {\nBackgroundColor White\n}',
    'hide empty members',
  ],
  ...[
    'title A farm',
    'title\nclass Ghost\nend title',
    'legend right\nclass Ghost\nendlegend',
    'left to right direction',
  ],
  ...[
    'note "class Ghost" as N1',
    'note as N2\nclass Ghost\nend note',
    "/'\nclass Ghost\n'/",
    "'class Ghost",
    'scale 2',
  ],
  ...[
    '<style>\nclass {\nFontColor navy\n}\n</style>',
    '!ifdef NOTHING\nclass Ghost\n!endif',
    'class Ghost\nremove Ghost',
  ],
  ...['!define KIND class\nKIND Defined', '!$name = "Named"\nclass $name', '<> diamond1', 'header page'],
  ...['class Tagged $old\nremove $old', 'class far.away.Silo', 'class Empty {}', 'caption A farm'],
);

type Of<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;

function memberText({ sign, modifier, isModifierFirst, text }: Of<typeof member>): string {
  return isModifierFirst ? modifier + sign + text : sign + modifier + text;
}

function codeOf({ naming }: Of<typeof box>, name: string): string {
  return naming.includes('%_') ? `${name}_` : name;
}

function boxText(drawn: Of<typeof box>, name: string): string {
  const { keyword, naming, generics, stereotype, look, parent, body, members, group } = drawn;
  const head = `${keyword} ${naming.replaceAll('%', name)}${generics}${stereotype}${look}${parent.replace('%', 'Base')}`;
  const inside = members.map((line) => line.around.replace('%', memberText(line)));
  const outside = members.map((line) => `${codeOf(drawn, name)} : ${memberText(line)}`);
  const lines =
    body === 'outside'
      ? [head, ...outside]
      : [head + body.replace(/^\{/, look === '' ? '{' : ' {'), ...inside, '}'];
  return group.replaceAll('@', String(NAMES.indexOf(name))).replace('%', () => lines.join('\n'));
}

export const diagrams = fc
  .record({
    names: fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 4 }),
    boxes: fc.array(box, { minLength: 4, maxLength: 4 }),
    links: fc.array(link, { minLength: 2, maxLength: 4 }),
    decorations: fc.uniqueArray(decoration, { maxLength: 3 }),
    lineEnd: one('\n', '\r\n'),
  })
  .map(({ names, boxes, links, decorations, lineEnd }) => {
    const codes = [...boxes.map((drawn, at) => codeOf(drawn, names[at] ?? '')), 'Undeclared'];
    const arrows = links.map(({ ends, heads, shaft, words: given, label }) => {
      // A crow's foot is a multiplicity already.
      const words = /[{}]/.test(heads) ? [] : given;
      // PlantUML takes `Entity "1"` for a declaration.
      const [left, right] = ends.map((end) => codes[end % codes.length]);
      return (
        [left, left === 'Entity' ? '' : words[0], heads.replace('%', shaft), words[1], right]
          .filter(Boolean)
          .join(' ') + label
      );
    });
    const declared = boxes.map((drawn, at) => boxText(drawn, names[at] ?? ''));
    return ['@startuml', 'class First', ...decorations, ...declared, ...arrows, '@enduml']
      .join('\n')
      .replaceAll('\n', lineEnd);
  });
