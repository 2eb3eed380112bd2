import { describe, expect, test } from '@jest/globals';
import { agrees } from '../../../tools/find/compare/Difference.js';
import { compareDiagram } from '../../../tools/find/compare/compareDiagram.js';
import { readableCodeIn } from '../../../tools/read/project/codeIn.js';
import { treeOf } from '../read/treeOf.js';
import { compare } from './compare.js';

/** Every finding: the differences, then the faults of notation, then the lines that were not read. */
async function findings(diagram: string, java: string) {
  const { differences, notation, unread } = await compare(diagram, { 'Farm.java': java });
  return [...[...differences, ...notation].map(({ kind }) => kind), ...unread.map(() => 'unread')];
}

const BOXES = 'class Barn\nclass Cow\n';
const HERD = 'class Barn { private List<Cow> cows; } class Cow {}';
const ONE_COW = 'class Barn { private Cow cow; } class Cow {}';
const MILKING = 'class Barn { { new Cow(); } } class Cow {}';
const BREED = 'class Barn {} class Cow extends Barn {}';

describe('what only looks like a difference', () => {
  test.each([
    ['class Cow {\n+moo () : Void {query}\n}', 'class Cow { public void moo() {} }'],
    ['class Cow {\n// size\n-age : int // in years\n}', 'class Cow { private int age; }'],
    ["class Cow {\n-age : int /' in years '/\n}", 'class Cow { private int age; }'],
    ['class Cow {\neat(a : int, \\\n b : int)\n}', 'class Cow { void eat(int a, int b) {} }'],
    ['class Cow {\neat(a : int,\n b : int) : int\n}', 'class Cow { int eat(int a, int b) {} }'],
    ['class Cow {\nx, y : int\nint z, t;\n}', 'class Cow { int x, y, z, t; }'],
    ['class Cow {\n@Override +toString() : String\n}', 'class Cow { public String toString() {} }'],
    ['class Cow {\n+eat() : int throws Full\n}', 'class Cow { public int eat() throws Full {} }'],
    ['class Cow {\n+<u>count</u> : <color:red>int</color>\n}', 'class Cow { public static int count; }'],
    ['class Cow {\nspots : String*\nmark : String\n}', 'class Cow { String[] spots; char mark; }'],
    ['class Cow {\n+T first(List<T> all)\n}', 'class Cow { public <T> T first(List<T> all) {} }'],
    ['class Cow {\nf(p : Predicate<T>)\n}', 'class Cow { void f(Predicate<? super T> p) {} }'],
    ['CLASS Barn\nClass Cow Extends Barn', BREED],
    ['class Entity\nclass Cow\nEntity "1" --> "1" Cow', 'class Entity { Cow cow; } class Cow {}'],
    ['abstract class "Cow\\n{abstract}" as C', 'abstract class Cow {}'],
    ['class "<<interface>>\\n**Fed**" as F', 'interface Fed {}'],
    ['package "A b" as A {\nclass Cow\n}\npackage B {\n}\nA ..> B\n<> d\nd .. Cow', 'class Cow {}'],
    ['class Cow\nenum Cow$Mood {\nCALM\n}', 'class Cow { enum Mood { CALM } }'],
    ['@startuml\nclass Cow\n@enduml\n@startuml\nactor Ann\nAnn -> Cow : milk()\n@enduml', 'class Cow {}'],
    [
      '@startuml\nclass Cow {\na\n}\n@enduml\n@startuml\nclass Cow {\na\nb\n}\n@enduml',
      'class Cow { int a, b; }',
    ],
    ['record Pail {\n+litres : int\n+litres() : int\n}', 'record Pail(int litres) {}'],
    ['class Cow\n!if 0\nclass Draft\n!endif\nclass Gone\nremove Gone', 'class Cow {}'],
    ['class Barn {\n-cow : Cow\n}\nclass Cow\nBarn::cow --> Cow', ONE_COW],
    ['class Cow\nFed ()-- Cow', 'interface Fed { void eat(); } class Cow implements Fed {}'],
    [`${BOXES}Barn ||--o{ Cow`, HERD],
    [`${BOXES}Barn --> "0-5" Cow`, HERD],
    [`${BOXES}Barn --> "-cows\\n0..MOST" Cow`, HERD],
    [`${BOXES}Barn --> Cow : -cows [*]`, HERD],
    [`${BOXES}Barn "1" *-- "*" Cow : fait-partie <`, HERD],
    [`${BOXES}Barn --> "1" Cow`, 'class Barn { Cow cow = null; } class Cow {}'],
    ['enum Mood {\nCALM("c"), WILD("w");\n+{static} values() : Mood[]\n}', 'enum Mood { CALM, WILD }'],
    [
      'class Cow {\n-age : int\n-fed : boolean\n+Cow(age : int, fed : boolean)\n+getAge() : int\n+isFed()\n+setAge(a : int)\n}',
      'import lombok.*; @Data @AllArgsConstructor class Cow { private int age; private boolean fed; }',
    ],
    ['class Farm {\n+{static} main()\n}', 'public static void main() {}'],
    [
      'class Cow extends JPanel\nannotation Tag',
      'import javax.swing.*; class Cow extends JPanel {} @interface Tag {}',
    ],
  ])('%j agrees with %j', async (diagram, java) => {
    expect(await findings(diagram, java)).toEqual([]);
  });
});

describe('one mistake is one finding, named for its cause', () => {
  test.each([
    ['reversed-association', `${BOXES}Barn <--o "*\\n-cows" Cow`, HERD],
    ['reversed-parent', `${BOXES}Cow <|-- Barn`, BREED],
    ['parent', `${BOXES}class Hen\nHen <|-- Cow`, `${BREED} class Hen {}`],
    ['arrow-kind', `${BOXES}Cow --> Barn`, BREED],
    ['arrow-kind', `${BOXES}Cow ..> Barn`, BREED],
    ['arrow-kind', `${BOXES}Barn --|> Cow`, ONE_COW],
    ['arrow-kind', `${BOXES}Barn --> Cow : <<use>>`, ONE_COW],
    ['extra-dependency', `${BOXES}Barn --> Cow : <<use>>`, 'class Barn {} class Cow {}'],
    ['extra-association', `${BOXES}Barn --> "1" Cow`, MILKING],
    [
      'misplaced-member',
      'class Barn {\nage\n}\nclass Cow extends Barn',
      'class Barn {} class Cow extends Barn { int age; }',
    ],
    [
      'misplaced-member',
      'class A\nclass B extends A\nclass C extends A\nclass Cow\nA --> "1 -cow" Cow',
      'class A {} class B extends A { Cow cow; } class C extends A { Cow cow; } class Cow {}',
    ],
    ['type', `${BOXES}class Calf extends Cow\nBarn --> "1" Calf`, `${ONE_COW} class Calf extends Cow {}`],
    ['type', 'class Cow {\nm : Map<Boolean, Integer>\n}', 'class Cow { Map<String, Integer> m; }'],
    ['missing-type', 'class Barn', HERD],
    ['extra-type', `${BOXES}Barn --> "*" Cow`, 'import java.util.*; class Barn { List<Cow> cows; }'],
    ['extra-member', 'class Barn {\n-cow : Cow\n}\nclass Cow\nBarn --> "1 -cow" Cow', MILKING],
    [
      'extra-member',
      'interface Fed {\neat()\n}\nclass Cow implements Fed {\neat()\n}',
      'interface Fed { void eat(); } class Cow implements Fed {}',
    ],
    [
      'extra-member',
      'class Barn {\nf()\n}\nclass Cow extends Barn {\nf() {redefines}\n}',
      'class Barn { void f() {} } class Cow extends Barn {}',
    ],
    [
      'name',
      'class Tracter {\nTracter()\ntow(t : Tracter)\n}',
      'class Tractor { Tractor() {} void tow(Tractor t) {} }',
    ],
    ['name', 'class Shed {\na\nb\nc\n}', 'class Barn { int a, b, c; }'],
    ['name', 'class Cow {\nmaxAge : int\n}', 'class Cow { int m_ageMax; }'],
    [
      'name',
      'class Cow {\n+{static} Main(args : String[])\n}',
      'class Cow { public static void main(String[] args) {} }',
    ],
    [
      'kind',
      'interface Cow {\nmoo()\n}\nclass Calf implements Cow',
      'abstract class Cow { abstract void moo(); } class Calf extends Cow {}',
    ],
    ['unread', 'class Cow {\n+eat(kilos : Integer\n}', 'class Cow { public void eat(int kilos) {} }'],
    ['unread', `${BOXES}Barn => ? Cow`, HERD],
    ['unread', 'class Barn\n!include cow.puml', HERD.replace('private List<Cow> cows;', '')],
    ['no-class', '@startuml\nautonumber\nAnn -> Bob : hello\n@enduml', HERD],
    ['missing-type', "' Extrait du cours\nclass Barn", BREED],
  ])('%s: %j against %j', async (kind, diagram, java) => {
    expect(await findings(diagram, java)).toEqual([kind]);
    expect(agrees(await compare(diagram, { 'Farm.java': java }))).toBe(false);
  });
});

describe('a fault of notation is listed, and is no disagreement', () => {
  test.each([
    ['solid-dependency', `${BOXES}Barn --> Cow : <<use>>`, MILKING],
    ['solid-dependency', `${BOXES}Barn --> Cow`, MILKING],
    ['dashed-association', `${BOXES}Barn ..> "1 -cow" Cow`, ONE_COW],
    [
      'solid-realisation',
      'interface Fed\nclass Cow\nFed <|-- Cow',
      'interface Fed {} class Cow implements Fed {}',
    ],
    ['dashed-generalisation', `${BOXES}Barn <|.. Cow`, BREED],
    ['diamond-end', `${BOXES}Barn --o "*" Cow`, HERD],
    ['role-end', `${BOXES}Barn "-cows\\n*" *--> Cow`, HERD],
    ['field-twice', 'class Barn {\n-cow : Cow\n}\nclass Cow\nBarn --> "-cow\\n1" Cow', ONE_COW],
    ['member-twice', 'class Cow {\nmoo()\nmoo() : int\n}', 'class Cow { int moo() {} }'],
    ['no-multiplicity', `${BOXES}Barn --> Cow`, ONE_COW],
    ['box-twice', 'class Barn\nBarn --> "1" Cow\npackage p {\nclass Cow\n}', ONE_COW],
    ['unclosed-box', 'class Barn {\nclass Cow {\n}', MILKING],
    ['modifier', 'class Cow {\n+[static] moo()\n}', 'class Cow { public static void moo() {} }'],
  ])('%s: %j against %j', async (kind, diagram, java) => {
    expect(await findings(diagram, java)).toEqual([kind]);
    expect(agrees(await compare(diagram, { 'Farm.java': java }))).toBe(true);
  });
});

test('a missing class comes before a capital letter, wherever they stand', async () => {
  const java = 'class Barn { void open() {} int size; } class Cow {}';
  const { differences } = await compare('class Barn {\nOpen()\n}\nclass Unicorn', { 'Farm.java': java });
  expect(differences.map(({ gravity, kind }) => `${gravity} ${kind}`)).toEqual([
    'structure missing-type',
    'structure extra-type',
    'member missing-member',
    'detail name',
  ]);
});

test('in TypeScript, a class that was deleted is extra though others import it, and a library’s is not', async () => {
  const source = `import { Cow } from './Cow.js';
    import { Emitter } from 'events';
    export class Barn extends Emitter { cow: Cow; last: Error; }`;
  const drawn = 'class Barn extends Emitter\nBarn --> "1" Cow\nBarn --> "1" Error';
  const { differences } = await compare(drawn, { 'Barn.ts': source });
  expect(differences).toMatchObject([{ kind: 'extra-type', type: 'Cow' }]);
});

test('the class of a file that does not parse is not called extra', async () => {
  const files = { 'Barn.java': 'class Barn { Cow cow; }', 'Cow.java': 'class Cow { int age }' };
  const code = await readableCodeIn(treeOf(files), '');
  const verdict = compareDiagram('d.puml', 'class Barn\nclass Cow {\nage\n}\nBarn --> "1" Cow', code);
  expect(verdict).toMatchObject({ differences: [], compared: 1 });
});
