import { expect, test } from '@jest/globals';
import { readCode } from '../../../tools/read/code/readCode.js';
import { isAssociation } from '../../../tools/read/code/relations.js';
import { sortFiles } from '../../../tools/read/project/sortFiles.js';
import { treeOf } from '../read/treeOf.js';
import { folderDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { renderer } from '../uml/renderer.js';

const GARDEN = {
  'plants/Plant.java': `package garden.plants;
    public abstract class Plant<S extends Soil> implements Comparable<Plant<S>>, Living {
      public static final int LIMIT = 3;
      protected S soil;
      int age, rings[];
      private java.util.List<String> names;
      @Override
      public int compareTo(Plant<S> other) { return switch (age) { case 0 -> 1; default -> 0; }; }
      abstract <T> T feed(final int litres, String... words);
      public enum Stage { SEED(0), GROWN(1) { }; Stage(int rank) {} }
    }`,
  'plants/Living.java': `package garden.plants;
    public interface Living extends Named { int DAYS = 7; void grow(); }
    interface Named {}`,
  'plants/Soil.java': 'package garden.plants; public record Soil(double acidity, Plant.Stage best) {}',
  'Bed.java': `package garden;
    import java.util.*;
    import garden.plants.*;
    class Bed extends Plant<Soil> {
      Soil one;
      Optional<Soil> maybe;
      Soil[][] grid;
      ArrayList<? extends Living> list;
      Map<Soil, List<Living>> bySoil;
      Map<Soil, Integer> counts;
      Comparator<Soil> order;
      Object make() { return new Soil(7, null); }
    }`,
};
const model = await readCode(GARDEN);
const nameOf = (id: string) => model.types.find((type) => type.id === id)?.name;
const membersOf = (owner: string) => model.types.find(({ name }) => name === owner)?.members;

test('every kind of type is read, nested ones too, in its declared package', () => {
  expect(model.types.map((type) => `${type.kind} ${type.package ?? ''}.${type.name}`)).toEqual([
    'abstract class garden.plants.Plant',
    'enum garden.plants.Stage',
    'interface garden.plants.Living',
    'interface garden.plants.Named',
    'data garden.plants.Soil',
    'class garden.Bed',
  ]);
  expect(model.types[0]?.typeParameters).toEqual(['S extends Soil']);
  expect(model.types[1]?.literals).toEqual(['SEED', 'GROWN']);
});

test('members have their four visibilities, and the modifiers that Java implies', () => {
  expect(membersOf('Plant')).toMatchObject([
    { name: 'LIMIT', visibility: 'public', isStatic: true, isReadonly: true },
    { name: 'soil', visibility: 'protected' },
    { name: 'age', visibility: 'package', type: 'int' },
    { name: 'rings', type: 'int[]' },
    { name: 'names', visibility: 'private' },
    { name: 'compareTo', overrides: true, lines: { line: 8 } },
    {
      isAbstract: true,
      typeParameters: ['T'],
      parameters: [{ type: 'int' }, { name: 'words', type: 'String[]' }],
    },
  ]);
  expect(membersOf('Living')).toMatchObject([
    { isStatic: true, visibility: 'public' },
    { visibility: 'public' },
  ]);
  expect(membersOf('Stage')).toMatchObject([{ kind: 'constructor', visibility: 'private' }]);
  expect(membersOf('Soil')).toMatchObject([{ name: 'acidity', kind: 'field' }, { name: 'best' }]);
});

test('collections and arrays are multiplicities', () => {
  const links = model.relations.filter(isAssociation);
  expect(
    links.map(({ field, multiplicity, to }) => `${field.name} ${multiplicity} ${nameOf(to) ?? ''}`),
  ).toEqual([
    'soil 1 Soil',
    'best 1 Stage',
    'one 1 Soil',
    'maybe 0..1 Soil',
    'grid * Soil',
    'list * Living',
    'bySoil * Living',
    'counts * Soil',
  ]);
});

test('a name stands for what Java would take it for', async () => {
  const { relations } = await readCode({
    'a/List.java': 'package a; public class List<T> {} class Seed {}',
    'b/Seed.java': 'package b; public class Seed {}',
    'a/Own.java': 'package a; class Own { Seed seed; }',
    'a/Pot.java': 'package a; import b.Seed; import java.util.List; class Pot { List<Seed> seeds; }',
  });
  expect(relations.filter(isAssociation).map(({ to }) => to)).toEqual([
    'a/List.java#a.Seed',
    'b/Seed.java#b.Seed',
  ]);
});

test('the diagram shows it all in UML, and PlantUML draws it', async () => {
  const diagrams = folderDiagrams(model);
  const text = diagrams.find(({ name }) => name === 'classes')?.text;
  for (const part of [
    'package "garden.plants"',
    '~age : int',
    '~rings : int[*]',
    'Living <|.. Plant',
    'Named <|-- Living',
    'Plant <|-- Bed',
    'Bed --> "*" Soil : ~grid',
    'Bed ..> Soil : <<create>>',
  ])
    expect(text).toContain(part);
  expect((await renderer.render(diagrams)).join()).toContain('~age : int');
});

test('a syntax error gives its file and line, whatever the line ends', async () => {
  const sources = {
    'A.java': 'class A {\r\n  int a\r\n}',
    'B.java': 'class B {\r\r  void f( { }\r}',
    'C.java': 'class C {}',
  };
  await expect(readCode(sources)).rejects.toMatchObject({
    problems: [
      { file: 'A.java', line: 2, detail: "';' expected" },
      { file: 'B.java', line: 3 },
    ],
  });
});

test('tests are no part of a design, and code in another language is set apart', async () => {
  const tests = ['DeckTest.java', 'TestDeck.java', 'a.test.ts', 'test/Fake.java'];
  const paths = [...tests, 'Testament.java', 'Contest.java', 'a.js', 'a.d.ts', 'dist/b.js'];
  const files = Object.fromEntries(paths.map((path) => [path, 'import org.junit.Test;']));
  expect(await sortFiles(treeOf(files))).toEqual({
    sources: ['Contest.java', 'Testament.java'],
    tests,
    unread: ['a.js'],
    built: [],
    links: [],
  });
});

const arrowsOf = async (java: string) => {
  const [classes] = folderDiagrams(await readCode({ 'Farm.java': java }));
  return classes?.text.split('\n').filter((line) => /(--|\.\.)>/.test(line));
};

test.each([
  ['class A { List<@Size(max = 3) B> all; } class B {}', ['A --> "*" B : ~all']],
  ['class A { enum Mood {} } class B extends A { Mood mood; }', ['B --> "1" Mood : ~mood']],
  ['class A<T> { class Lid {} A<T>.Lid lid; }', ['A --> "1" Lid : ~lid']],
  ['class A { B b = null; } class B {}', ['A --> "0..1" B : ~b']],
  ['class A { B b; boolean f() { return null != this.b; } } class B {}', ['A --> "0..1" B : ~b']],
  ['class A { B b; A(B b) { assert b != null; this.b = b; } } class B {}', ['A --> "1" B : ~b']],
  [
    'class A { private B b; A() { this.b = new B(); } void f() { b.f(); } } class B {}',
    ['A *--> "1" B : -b'],
  ],
  [
    'class A { private B b = new B(); B get() { return b; } } class B {}',
    ['A --> "1" B : -b', 'A ..> B : <<create>>'],
  ],
  ['class A { /** @aggregation */ B[] all; } class B {}', ['A o--> "*" B : ~all']],
  [
    'class A { B b = C.make(); } class B {} class C { B last; }',
    ['A --> "1" B : ~b', 'A ..> C', 'C --> "1" B : ~last'],
  ],
])('%s is drawn with %j', async (java, arrows) => {
  expect(await arrowsOf(java)).toEqual(arrows);
});

test('Java 25 is read: code before super, a qualified record pattern, a file with no class', async () => {
  const { types } = await readCode({
    'A.java': 'import module java.base; class A extends B { A(int n) { int m = n; super(m); } }',
    'B.java':
      'class B { int f(Object o) { return switch (o) { case Move.Put(int n) -> n; default -> 0; }; } }',
    'Start.java': 'int count; void main() {}',
  });
  expect(types.map(({ name, members }) => `${name} ${members.length}`)).toEqual(['A 1', 'B 1', 'Start 2']);
});

test('an overview shows that a model uses its view, and no package for the folder that holds everything', async () => {
  const layered = await readCode({
    'src/model/Game.java':
      'package model; import view.*; class Game { Die die; void play(Screen screen) {} } class Die {}',
    'src/view/Screen.java': 'package view; import model.*; public class Screen { Game game; }',
  });
  const overview = folderDiagrams(layered).find(({ name }) => name === 'overview')?.text;
  expect(overview).toContain('Game ..> Screen');
  expect(overview).toContain('package "view"');
  expect(overview).not.toContain('package "src"');
});
