import { expect, test } from '@jest/globals';

import { compare } from './compare.js';

const kinds = async (diagram: string, java: string) => {
  const { differences, unread } = await compare(diagram, { 'Zoo.java': java, 'test/Stub.java': '' });
  return [...differences.map(({ kind }) => kind), ...unread.map(({ text }) => `unread ${text}`)];
};
const inZoo = (drawn: string, java: string) =>
  kinds(`class Zoo {\n${drawn}\n}\nclass Yak`, `class Zoo { ${java} } class Yak {}`);
const between = (drawn: string, java: string) =>
  kinds(`class Zoo\nclass Yak\n${drawn}`, `class Zoo { ${java} } class Yak {}`);

test.each([
  ['-yaks : Yak[*]', 'private ArrayList<Yak> yaks;'],
  ['yaks : Yak [0..5]', 'Yak[] yaks;'],
  ['yaks[*] : Yak', 'java.util.Set<Yak> yaks;'],
  ['List<Yak> yaks', 'LinkedList<Yak> yaks;'],
  ['ages : Map<Yak, Integer>', 'HashMap<Yak, Integer> ages;'],
  ['chief : Yak[0..1]', 'Optional<Yak> chief;'],
  ['name : String = "zoo"', 'String m_name;'],
  ['- chief', 'private Yak chief;'],
  ['{static} +SIZE : Real {readOnly}', 'public static final double SIZE = 1;'],
  ['public static void main(String[] args)', 'public static void main(String args[]) {}'],
  ['+{static} main(args[] : String):', 'public static void main(String... args) {}'],
  ['+feed(yak Yak, kilos ;Integer) Boolean', 'public boolean feed(Yak one, int kilos) {}'],
  ['feed(Yak, int)\nfeed(yak)', 'void feed(Yak yak) {} void feed(Yak yak, int kilos) {}'],
  ['+getName :String', 'public String getName() {}'],
  ['<<Create>> Zoo(size : Integer)\n«create»Zoo()', 'Zoo() {} Zoo(int size) {}'],
  ['+<<create>> Zoo()', ''],
  ["-- fields --\n' a comment\n/' size\n '/\n..", ''],
])('%j agrees with %j', async (drawn, java) => {
  expect(await inZoo(drawn, java)).toEqual([]);
});

test.each([
  ['Zoo o-left> "0..5" Yak', 'List<Yak> yaks;'],
  ['Zoo "1" *-- "20/21 \\n m_yaks" Yak : keeps >', 'List<Yak> m_yaks;'],
  ['Yak -- Zoo', 'Yak yak;'],
  ['Zoo -[#red]-> "2" Yak', 'Yak left, right;'],
  ['Zoo --> "-left" Yak\nZoo --> "1" Yak', 'Yak right; private Yak left;'],
  ['Zoo ..> Yak\nZoo --> Yak : <<use>>\nZoo -[hidden]- Yak', '{ new Yak(); }'],
  ['Zoo --> "1 getYak" Yak\nZoo : getYak(int)', 'List<Yak> yaks; Yak getYak(int i) {}'],
  ['Zoo o-> "1\\n-input" Scanner\nZoo .> Random', 'private Scanner input; { new Random(); }'],
  ['Zoo : size : int', 'int size;'],
  ['class ZooTest {\n+run()\n}\nclass Stub\npackage tests {\nclass Checks\n}\nZooTest --> Zoo', ''],
  [
    'note "class Ghost" as N\nN -- Zoo\nnote left of Zoo\nclass Ghost\nend note\nskinparam class {\nFontSize 9\n}',
    '',
  ],
])('the lines %j agree with %j', async (drawn, java) => {
  expect(await between(drawn, java)).toEqual([]);
});

test.each(
  [
    ['package zoo\n{\nclass Fed <<Interface>>\n{\n+{abstract} eat()\n}\n}', 'interface Fed { void eat(); }'],
    ['enum Diet { HAY, GRASS }', 'enum Diet { HAY, GRASS }'],
    ['class Pen {\n+Pen(size : int)\n+size() : int\n}', 'record Pen(int size) {}', ['missing-member']],
    [
      'class "Pen<T>" as P\nclass Yak extends Exception\nP --> "*" Yak',
      'class Pen<T> { Yak[] yaks; } class Yak extends Exception {}',
    ],
    [
      'class A {\n+run()\n}\nclass B extends A {\n+run()\n}',
      'class A { public void run() {} } class B extends A {}',
    ],
    ['class Pen {\nyaks : int[*}\nsize : int\n}', 'class Pen { int[] yaks; int size; }', ['multiplicity']],
    ['enum Diet {\nGRAS\nMEAT\n}', 'enum Diet { HAY, GRASS }', ['missing-member', 'extra-member', 'name']],
    ['class Keper {\nage : int\n}', 'class Keeper { int age; }', ['name']],
    ['class Zoo\nclass Keeper\nZoo --> Keper', 'class Zoo { Keeper one; } class Keeper {}', ['name']],
    ['class Zoo\nclass Yak\nZoo ..> Yak', 'class Zoo { Yak yak; } class Yak {}', ['missing-association']],
    ['class Zoo\nclass Yak\nZoo -- Yak', 'class Zoo {} class Yak {}', ['extra-association']],
    ['class Note\nclass Yak\nNote o-> Yak', 'class Note { Yak yak; } class Yak {}'],
    [
      'class A\nclass B extends A {\nB(n : int)\n}',
      'class A { A(int n) {} } class B extends A { B() {} }',
      ['parameters'],
    ],
    ['class Zoo\nZoo --> Unicorn', 'class Zoo { /* Unicorn */ }', ['extra-type']],
    ["' extrait\nclass Zoo {\nage : int\n}", 'class Zoo { int size; } class Yak {}', ['extra-member']],
  ].map(([drawn, java, expected = []]) => [String(drawn), String(java), expected] as const),
)('%j against %j gives %j', async (drawn, java, expected) => {
  expect(await kinds(drawn, java)).toEqual(expected);
});

test('accessors, constructors and overriding methods that are left out are counted apart', async () => {
  const java = `class A { void run() {} }
    class B extends A { B() {} int getX() {} void setX(int x) {} void run() {} public String toString() {} }`;
  expect(await compare('class A {\nrun()\n}\nclass B extends A', { 'A.java': java })).toMatchObject({
    differences: [],
    omitted: { accessors: 2, constructors: 1, overrides: 2 },
  });
});

test('a line that cannot be read is named, an !include too, and the rest is compared', async () => {
  const drawn =
    '@startuml\n!include other.puml\nclass Zoo {\n  feed(yak\n  age : int\n}\nZoo => ?\n@enduml\nThe end.';
  const { unread, differences } = await compare(drawn, { 'Zoo.java': 'class Zoo {}' });
  expect(unread.map(({ line }) => line)).toEqual([2, 4, 7]);
  expect(differences).toMatchObject([{ kind: 'extra-member', type: 'Zoo', member: 'age' }]);
});
