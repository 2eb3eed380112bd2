import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { readSources } from '../../../tools/read/code/readSources.js';
import { isAssociation } from '../../../tools/read/code/relations.js';
import { scratchFolder } from '../scratchFolder.js';

// Reading has a fixed cost, so all the scenes are read together.
const model = readSources({
  'cards/Card.ts': 'export class Card {}',
  'other/Card.ts': 'export class Card {}',
  'Table.ts': `
    import { Card } from './cards/Card.js';
    import { Card as Postcard } from './other/Card';
    import { inject, multiInject } from 'a-library-that-is-not-installed';
    class Deck<T> { top(): void {} }
    enum Suit { Hearts, Spades }
    type Hand = readonly Card[];
    type Maybe<T> = T | null;
    type Place = Readonly<{ kind: 'place'; card: Card }>;
    type Move = Place | Readonly<{ kind: 'attack'; slot: number }>;
    type Situation<G> = Readonly<{ game: G }>;
    type Tree = Card | Tree[];
    class Table<C extends Card, G extends { move: Card }> {
      one!: Card; optional?: Card; nullable!: Card | null;
      array!: Card[]; readonlyArray!: readonly Card[]; holes!: (Card | null)[]; grid!: Card[][];
      set!: ReadonlySet<Card>; map!: Map<string, Card>; keys!: Map<Card, number>;
      record!: Record<string, Card>; bySuit!: Readonly<Record<Suit, Card>>;
      pair!: [Card, Card]; upToTwo!: readonly [Card, Card?]; atLeastOne!: [Card, ...Card[]];
      inferred = new Deck<Card>(); inferredMap = new Map<string, Card>();
      alias!: Hand; genericAlias!: Maybe<Card>; recursiveAlias!: Tree; frozen!: Readonly<Card>;
      self?: Table<C, G>; homonym!: Postcard; suit = Suit.Hearts; maybeSuit?: Suit;
      place!: Place; move!: Move | null; situation!: Situation<G>; bounded!: C;
      indexed!: G['move']; callback!: () => Card; promise!: Promise<Card>; count = 0;
      deal(card: Postcard): void {}
    }
    class Owner {
      /** @composition */ tagged!: Card;
      private readonly kept = new Deck();
      private readonly lent = new Deck();
      private replaceable = new Deck();
      readonly exposed = new Deck();
      private readonly filled = new Set<Card>();
      constructor(/** @aggregation */ private readonly gathered: Card[]) {}
      play() { this.kept.top(); this.filled.clear(); return this.lent; }
    }
    class Client {
      constructor(@multiInject(CARD) private cards: Card[], @inject(DECK) deck: Deck<Card>, plain: Owner) {}
    }`,
  'Hero.ts': `
    /**
     * A hero,
     * brave.
     *
     * More.
     * @pattern State Context
     * Hands moves
     * to the phase.
     * @pattern Singleton
     */
    export class Hero {}
    /** @pattern Memento Memento */
    export type Saved = string;
    interface Merged { a: 1 }
    interface Merged { b: 2 }`,
});

const associationsOf = (name: string) =>
  model.relations.filter(isAssociation).filter(({ field }) => field.name === name);
const typeNamed = (name: string) => model.types.find((type) => type.name === name);
const CARD = 'cards/Card.ts#Card';

describe('a field', () => {
  test.each([
    ['one', CARD, '1'],
    ['optional', CARD, '0..1'],
    ['nullable', CARD, '0..1'],
    ['array', CARD, '*'],
    ['readonlyArray', CARD, '*'],
    ['holes', CARD, '*'],
    ['grid', CARD, '*'],
    ['set', CARD, '*'],
    ['map', CARD, '*'],
    ['keys', CARD, '*'],
    ['record', CARD, '*'],
    ['bySuit', CARD, '*'],
    ['pair', CARD, '2'],
    ['upToTwo', CARD, '1..2'],
    ['atLeastOne', CARD, '1..*'],
    ['inferred', 'Table.ts#Deck', '1'],
    ['inferredMap', CARD, '*'],
    ['alias', CARD, '*'],
    ['genericAlias', CARD, '0..1'],
    ['recursiveAlias', CARD, '*'],
    ['frozen', CARD, '1'],
    ['self', 'Table.ts#Table', '0..1'],
    ['homonym', 'other/Card.ts#Card', '1'],
    ['suit', 'Table.ts#Suit', '1'],
    ['maybeSuit', 'Table.ts#Suit', '0..1'],
    ['place', 'Table.ts#Place', '1'],
    ['situation', 'Table.ts#Situation', '1'],
    ['bounded', CARD, '1'],
  ])('"%s" leads to %s, %s', (name, to, multiplicity) => {
    expect(associationsOf(name)).toMatchObject([{ to, multiplicity }]);
  });

  test('of a union of records leads to the union, not to each variant', () => {
    expect(associationsOf('move').filter(({ from }) => from === 'Table.ts#Table')).toMatchObject([
      { to: 'Table.ts#Move', multiplicity: '0..1' },
    ]);
  });

  test.each(['indexed', 'callback', 'promise', 'count'])('"%s" holds no object of the diagram', (name) => {
    expect(associationsOf(name)).toEqual([]);
  });

  test.each([
    ['tagged', 'composition'],
    ['gathered', 'aggregation'],
    ['kept', 'composition'],
    ['lent', 'association'],
    ['replaceable', 'association'],
    ['exposed', 'association'],
    ['filled', 'association'],
  ])('gets a diamond only from a tag or from proof: "%s" is drawn as %s', (name, kind) => {
    expect(associationsOf(name)).toMatchObject([{ kind }]);
  });
});

test("a method's parameter is a use, not an association", () => {
  expect(model.relations).toContainEqual({ kind: 'use', from: 'Table.ts#Client', to: 'Table.ts#Owner' });
  expect(associationsOf('plain')).toEqual([]);
});

test('an injected parameter is an injected association if it is kept, and else a dependency', () => {
  expect(associationsOf('cards')).toMatchObject([{ isInjected: true, multiplicity: '*' }]);
  expect(model.relations.filter(({ kind }) => kind === 'injection')).toEqual([
    { kind: 'injection', from: 'Table.ts#Client', to: 'Table.ts#Deck' },
  ]);
});

test('a named variant specialises its union, which lists the others', () => {
  expect(typeNamed('Move')).toMatchObject({ kind: 'data', literals: ['attack {slot}'] });
  expect(model.relations).toContainEqual(
    expect.objectContaining({ kind: 'generalisation', from: 'Table.ts#Place', to: 'Table.ts#Move' }),
  );
});

test('a type has its place and its roles with their sentences', () => {
  expect(typeNamed('Hero')).toMatchObject({
    file: 'Hero.ts',
    line: 12,
    roles: [
      { pattern: 'State', role: 'Context', sentence: 'Hands moves to the phase.' },
      { pattern: 'Singleton', role: 'Singleton', sentence: '' },
    ],
  });
});

test('an alias that only abbreviates is no type of the model, unless it plays a role', () => {
  expect(typeNamed('Hand')).toBeUndefined();
  expect(typeNamed('Saved')?.kind).toBe('data');
});

test('the type of a value, such as a catalogue of sentences, is no type of the model', () => {
  const code = `const french = { hello: 'Bonjour' };
    type Words = Readonly<typeof french>;
    export class Greeter { words!: Words; }`;
  const { types, relations } = readSources({ 'Greeter.ts': code });
  expect(types.map(({ name }) => name)).toEqual(['Greeter']);
  expect(relations).toEqual([]);
});

test('an interface declared in two pieces is one', () => {
  expect(model.types.filter(({ name }) => name === 'Merged')).toMatchObject([
    { members: [{ name: 'a' }, { name: 'b' }] },
  ]);
});

test('a syntax error is reported with its file and line', () => {
  expect(() => readSources({ 'a/B.ts': 'class A {\n\n  x: = 1;\n}' })).toThrow(
    'a/B.ts:3: syntax: Type expected',
  );
});

describe('in a folder', () => {
  const project = scratchFolder({
    'tsconfig.json': '{ /* as people write it */ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
    'src/Bom.ts': '\uFEFFexport class E\u0301quipe {}\r\n',
    'src/Zone.ts': "import { Équipe } from '@/Bom'; class Zone extends Équipe {}",
    'src/Zone.test.ts': 'class Fake {}',
    'src/node_modules/library/index.ts': 'class Library {}',
  });
  const modelOf = async () =>
    (await readFolder(join(project, 'src'), (file) => readFileSync(file, 'utf8'))).model;

  test('tests and libraries are left out', async () => {
    expect((await modelOf()).types.map(({ name }) => name)).toEqual(['Équipe', 'Zone']);
  });

  test("imports follow the nearest tsconfig.json's paths", async () => {
    expect((await modelOf()).relations).toMatchObject([{ from: 'Zone.ts#Zone', to: 'Bom.ts#Équipe' }]);
  });
});

test('states that return their successors make a machine, in which only public methods are requests', () => {
  const { machines } = readSources({
    'door.ts': `
    /** @pattern State State */ abstract class DoorState { abstract push(): DoorState }
    /** @pattern State ConcreteState */ class ShutState extends DoorState {
      push(): OpenState { return this.next(); }
      private next(): OpenState {} }
    /** @pattern State ConcreteState */ class NewState extends DoorState { push(): ShutState {} }
    /** @pattern State ConcreteState */ class OpenState extends DoorState { push(): OpenState {} }
    class WideState extends OpenState {
      /** @guard Shut windy */ blow(): ShutState {} }`,
  });
  expect(machines[0]?.states.map(({ name, classes }) => [name, classes.length])).toEqual([
    ['New', 1],
    ['Shut', 1],
    ['Open', 2],
  ]);
  expect(machines[0]?.transitions.map(({ from, trigger, to, guard }) => [from, trigger, to, guard])).toEqual([
    ['Shut', 'push', 'Open', null],
    ['New', 'push', 'Shut', null],
    ['Open', 'blow', 'Shut', 'windy'],
  ]);
});

describe('among state machines', () => {
  const STATE = 'interface State<Name> { readonly name: Name }';

  const { machines } = readSources({
    'ghost.ts': `${STATE}
    enum Mode { Chase = 'chase', Scared = 'scared', Eaten = 'eaten' }
    type Calm = Mode.Chase | Mode.Scared;
    abstract class GhostMode implements State<Mode> {
      abstract readonly name: Mode;
      tick(): Mode { return this.name; }
      energize(): Mode.Scared | Mode.Eaten { return Mode.Scared; }
    }
    class Chase extends GhostMode {
      readonly name: Mode = Mode.Chase;
      energize(): Mode.Scared { return Mode.Scared; }
    }
    class Scared extends GhostMode {
      readonly name: Mode = Mode.Scared;
      /** @guard Chase time is up */
      tick(): Calm { return Mode.Chase; }
    }
    class Eaten extends GhostMode {
      readonly name = Mode.Eaten;
      energize() { return Mode.Eaten as const; }
    }
    enum Door { Open, Shut }
    class Open implements State<Door> { name = Door.Open; push(): Door.Open | Door.Shut { return 0; } }
    class Shut implements State<Door> { name = Door.Shut; }
    enum Colour { Red }
    class NoState { name = Colour.Red; }`,
  });

  test('each enum that names states is a machine', () => {
    expect(machines.map(({ name }) => name)).toEqual(['Mode', 'Door']);
    expect(machines[0]?.states[1]).toEqual({ name: 'Scared', classes: ['ghost.ts#Scared'] });
  });

  test('successors are read from own and inherited methods, through aliases; staying is no transition', () => {
    expect(machines[0]?.transitions).toMatchObject([
      { from: 'Chase', to: 'Scared', trigger: 'energize', guard: null },
      { from: 'Scared', to: 'Chase', trigger: 'tick', guard: 'time is up' },
      { from: 'Scared', to: 'Eaten', trigger: 'energize', guard: null },
    ]);
  });

  test('a union that happens to list every state still declares them', () => {
    expect(machines[1]?.transitions).toMatchObject([
      { from: 'Open', to: 'Shut', trigger: 'push', guard: null },
    ]);
  });

  test('a guard that names no declared successor is reported', () => {
    const source = `${STATE} enum Door { Open, Shut }
    class Open implements State<Door> {
      name = Door.Open;
      /** @guard Shut it is cold */
      push(): Door.Open { return 0; }
    }`;
    expect(() => readSources({ 'door.ts': source })).toThrow('door.ts:4: stray-guard: Shut');
  });
});
