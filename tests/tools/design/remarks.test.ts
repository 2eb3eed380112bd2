import { describe, expect, test } from '@jest/globals';
import { findRemarks } from '../../../tools/find/design/remarks/findRemarks.js';
import { programOf } from './programOf.js';

async function remarks(sources: string | Record<string, string>) {
  return findRemarks(await programOf(sources)).map(({ kind, subject }) => `${kind} ${subject}`);
}

const BEASTS =
  'abstract class Beast { private String type; String getType() { return type; } boolean isDog() { return false; } } class Dog extends Beast { void bark() {} }';

const healer = (name: string, amount: number) => `class ${name} implements Power {
  public void use(Team team, int slot) {
    if (slot < 0 || slot >= team.size()) throw new IllegalArgumentException("${name}");
    Mon mon = team.get(slot);
    for (int turn = 0; turn < mon.turns(); turn++) mon.setLife(Math.min(mon.max(), mon.life() + ${amount}));
    team.log(mon.name(), mon.life());
  } }`;

describe('a marker would note', () => {
  test.each([
    ['io-in-model Mon', 'class Mon { private int life; void hit() { life--; System.out.println("Aïe"); } }'],
    [
      'io-in-model Main',
      'class Main { private int cards; void pick() { cards += new Scanner(System.in).nextInt(); } }',
    ],
    ['mutable-static Mon', 'class Mon { private static int turn; void play() { turn++; } }'],
    [
      'mutable-static Mon',
      'class Mon { private static final List<String> NAMES = new ArrayList<>(); String draw() { return NAMES.remove(0); } }',
    ],
    [
      'mutable-static Mon',
      'class Count { private int n; void up() { n++; } } class Mon { static final Count ALL = new Count(); void play() { ALL.up(); } }',
    ],
    [
      'exposed-collection Hand',
      'class Hand { private List<String> cards; public List<String> getCards() { return cards; } }',
    ],
    ['public-field Mon', 'class Mon { public int life; }'],
    ['string-identity Mon', 'class Mon { boolean is(String answer) { return answer == "oui"; } }'],
    ['type-test Vet', `${BEASTS} class Vet { boolean sees(Beast b) { return b instanceof Dog; } }`],
    [
      'type-test Vet',
      `${BEASTS} class Vet { boolean sees(Beast b) { return b.getClass().getSimpleName().equals("Dog"); } }`,
    ],
    [
      'type-test Vet',
      `${BEASTS} class Vet { boolean sees(Beast b) { return "chien".equals(b.getType()); } }`,
    ],
    [
      'type-test Vet',
      `${BEASTS} class Vet { void sees(Beast b) { switch (b.getType()) { case "chien": break; } } }`,
    ],
    ['type-test Vet', `${BEASTS} class Vet { void sees(Beast b) { if (b.isDog()) ((Dog) b).bark(); } }`],
    [
      'type-test Vet',
      `${BEASTS} class Vet { void sees(Beast b) { switch (b) { case Dog d -> d.bark(); default -> {} } } }`,
    ],
    ['copied-code Heal', `interface Power {} ${healer('Heal', 10)}\n${healer('Cure', 30)}`],
    [
      'large-class All',
      `class All { ${Array.from({ length: 31 }, (_, n) => `void m${n}() { a(); b(); }`).join('\n')} }`,
    ],
  ])('%s (%#)', async (remark, code) => {
    expect(await remarks(code)).toEqual([remark]);
  });

  test('packages that import each other', async () => {
    const files = {
      'jeu/modele/Mon.java': 'package jeu.modele; import jeu.vue.Ecran; class Mon { Ecran e; }',
      'jeu/vue/Ecran.java': 'package jeu.vue; import jeu.modele.Mon; class Ecran { Mon m; }',
    };
    expect(await remarks(files)).toEqual(['package-cycle modele, vue']);
  });

  test('the same faults in TypeScript, where == on strings is none', async () => {
    const code = `export class Mon {
      life = 3;
      private static turn = 0;
      private readonly moves: string[] = [];
      all(): string[] { return this.moves; }
      seen(): readonly string[] { return this.moves; }
      hit(by: string) { Mon.turn++; if (by === 'feu') this.life--; console.log('Aïe'); }
    }`;
    expect(await remarks({ 'Mon.ts': code })).toEqual([
      'io-in-model Mon',
      'mutable-static Mon',
      'public-field Mon',
      'exposed-collection Mon',
    ]);
  });

  test('a fault that repeats in a class once, with all its lines', async () => {
    const program = await programOf('class Mon {\npublic int life;\npublic int attack;\n}');
    expect(findRemarks(program)).toEqual([
      {
        kind: 'public-field',
        file: 'Jeu.java',
        line: 2,
        subject: 'Mon',
        names: ['life', 'attack'],
        also: [{ file: 'Jeu.java', line: 3 }],
      },
    ]);
  });
});

describe('a marker would not note', () => {
  test.each([
    [
      'a view, by its name',
      'class AffichageJeu { private int width; void show() { width++; System.out.println(); } }',
    ],
    [
      'a view, by what it does',
      'class Mon { int life() { return 1; } } class Tableau { private Mon mon; void a() { System.out.println(mon.life()); } }',
    ],
    ['the entry', 'class Jeu { public static void main(String[] a) { System.out.println(); } }'],
    [
      'a file that is read',
      'class Dex { private int n; void load(File f) { Scanner s = new Scanner(f); n = s.nextInt(); } }',
    ],
    [
      'a table that is filled once',
      'class Dex { private static final List<String> ALL = new ArrayList<>(); static { ALL.add("a"); } }',
    ],
    [
      'a table that a helper fills once',
      'class Dex { private static final List<String> ALL = new ArrayList<>(); static { fill(); } private static void fill() { ALL.add("a"); } }',
    ],
    [
      'a count that numbers objects',
      'class Mon { private static int next; private int id; Mon() { id = next++; } }',
    ],
    [
      "a singleton's instance",
      'class Bank { private static Bank one; static Bank get() { if (one == null) one = new Bank(); return one; } }',
    ],
    [
      'a copy of a list',
      'class Hand { private List<String> cards; public List<String> all() { return new ArrayList<>(cards); } }',
    ],
    [
      'a list that cannot change',
      'class Hand { private List<String> cards = List.of(); public List<String> all() { return cards; } }',
    ],
    [
      'equals',
      'class Mon { public boolean equals(Object o) { return o instanceof Mon && getClass() == o.getClass(); } }',
    ],
    [
      'a string compared with null, or a command with a word',
      'class Mon { boolean is(String s) { return s == null || s.equals("oui"); } }',
    ],
  ])('%s', async (_, code) => {
    expect(await remarks(code)).toEqual([]);
  });
});
