import { describe, expect, test } from '@jest/globals';
import { findPatterns } from '../../../tools/find/design/patterns/findPatterns.js';
import { lackText } from '../../../tools/show/text/FindingMessages.js';
import { castText } from '../../../tools/show/text/findingText.js';
import { programOf } from './programOf.js';

async function found(sources: string | Record<string, string>) {
  return findPatterns(await programOf(sources)).map((finding) => `${finding.pattern}: ${castText(finding)}`);
}

async function missing(sources: string) {
  return findPatterns(await programOf(sources)).flatMap((finding) =>
    finding.missing.map((lack) => lackText(lack, 'en')),
  );
}

const TWO_WAYS = `
  interface Way { int go(int n); }
  class Slow implements Way { public int go(int n) { return n; } }
  class Fast implements Way { public int go(int n) { return 2 * n; } }`;

const MINION = `
  interface Minion { int attack(); String toString(); }
  class Wolf implements Minion { public int attack() { return 1; } }`;

describe('whatever the names, it finds', () => {
  test('a State whose states return their successor', async () => {
    const code = `
      interface Light { Light next(); }
      class Red implements Light { public Light next() { return new Green(); } }
      class Green implements Light { public Light next() { return new Red(); } }
      class Crossing { private Light light = new Red(); void tick() { light = light.next(); } }`;
    expect(await found(code)).toEqual(['State: Context Crossing · State Light · ConcreteState Red, Green']);
  });

  test.each([
    ['a setter', 'door.become(new Shut(door))', 'void become(Leaf next) { leaf = next; }'],
    ['a method that names the next state', 'door.shut()', 'void shut() { leaf = new Shut(this); }'],
  ])('a State whose states call %s of their context', async (_, call, method) => {
    const code = `
      abstract class Leaf { protected Door door; abstract void push(); }
      class Open extends Leaf { void push() { ${call}; } }
      class Shut extends Leaf { Shut(Door door) { this.door = door; } void push() {} }
      class Door { private Leaf leaf; void push() { leaf.push(); } ${method} }`;
    expect(await found(code)).toEqual(['State: Context Door · State Leaf · ConcreteState Open, Shut']);
  });

  test('a Strategy that is swapped from outside', async () => {
    const code = `${TWO_WAYS} class Car { private Way way; void use(Way w) { way = w; } int run() { return way.go(3); } }`;
    expect(await found(code)).toEqual(['Strategy: Context Car · Strategy Way · ConcreteStrategy Slow, Fast']);
  });

  test.each([
    'for (Ear ear : ears) ear.hear(score);',
    'for (int i = 0; i < ears.size(); i++) { Ear ear = ears.get(i); ear.hear(score); }',
    'ears.forEach(ear -> ear.hear(score));',
    'Iterator<Ear> it = ears.iterator(); while (it.hasNext()) it.next().hear(score);',
    'for (Ear ear : new ArrayList<>(ears)) ear.hear(score);',
  ])('an Observer that says %s', async (loop) => {
    const code = `
      interface Ear { void hear(int score); }
      class Fan implements Ear { public void hear(int score) {} }
      class Match { private List<Ear> ears; private int score; void join(Ear ear) { ears.add(ear); } void goal() { score++; ${loop} } }`;
    expect(await found(code)).toEqual(['Observer: Subject Match · Observer Ear · ConcreteObserver Fan']);
  });

  test('an Observer whose observers are functions', async () => {
    const code = `export class Clock {
      private readonly ears: ((hour: number) => void)[] = [];
      private hour = 0;
      join(ear: (hour: number) => void) { this.ears.push(ear); }
      tick() { this.hour++; for (const ear of this.ears) ear(this.hour); }
    }`;
    expect(await found({ 'Clock.ts': code })).toEqual(['Observer: Subject Clock']);
  });

  test("an Observer on Java's own Observable", async () => {
    const code = `
      class Match extends Observable { void goal() { setChanged(); notifyObservers(); } }
      class Fan implements Observer { Fan(Match match) { match.addObserver(this); } }`;
    expect(await found(code)).toEqual(['Observer: ConcreteSubject Match · ConcreteObserver Fan']);
  });

  test.each([
    ['Angry(Minion inner) { this.inner = inner; }', ''],
    ['', '@RequiredArgsConstructor'],
  ])('a Decorator, with its constructor written or generated (%#)', async (constructor, annotation) => {
    const code = `${MINION} ${annotation} class Angry implements Minion {
      private final Minion inner; ${constructor}
      public int attack() { int base = inner.attack(); return Math.max(2, base); }
      public String toString() { return inner.toString(); } }`;
    expect(await found(code)).toEqual([
      'Decorator: Component Minion · ConcreteComponent Wolf · ConcreteDecorator Angry',
    ]);
  });

  test('a Decorator that only adds to the result', async () => {
    const code = `${MINION} class Angry implements Minion {
      private final Minion inner; Angry(Minion inner) { this.inner = inner; }
      public int attack() { return inner.attack() + 2; } }
      class Mad extends Angry { public int attack() { return 2 * super.attack(); } }`;
    expect(await found(code)).toHaveLength(1);
  });

  test('a Composite', async () => {
    const code = `${MINION} class Pack implements Minion {
      private final List<Minion> members = new ArrayList<>();
      public int attack() { return members.stream().mapToInt(Minion::attack).sum(); } }`;
    expect(await found(code)).toEqual(['Composite: Component Minion · Composite Pack · Leaf Wolf']);
  });

  test('a Composite of two branches', async () => {
    const code = `${MINION} class Pair implements Minion { Minion left, right; public int attack() { return left.attack() + right.attack(); } }`;
    expect(await found(code)).toEqual(['Composite: Component Minion · Composite Pair · Leaf Wolf']);
  });

  test('a Composite that forwards through a getter', async () => {
    const code = `interface Ware { readonly price: number }
      class Pen implements Ware { price = 1 }
      class Box implements Ware { private all: Ware[] = []; get price() { return this.all.reduce((sum, ware) => sum + ware.price, 0); } }`;
    expect(await found({ 'Box.ts': code })).toEqual(['Composite: Component Ware · Composite Box · Leaf Pen']);
  });

  test('a Strategy of lambdas, once it is claimed', async () => {
    const code = `interface PriceStrategy { int of(int n); }
      class Till { PriceStrategy price; Till(PriceStrategy p) { price = p; } int sum() { return price.of(1); }
        static void main() { new Till(n -> n); new Till(n -> n / 2); } }`;
    expect(await found(code)).toHaveLength(1);
    expect(await missing(code)).toEqual([]);
  });

  test('a Composite that reaches its children through an accessor', async () => {
    const code = `${MINION} class Pack implements Minion {
      private Minion[] members; Minion at(int i) { return members[i]; }
      public int attack() { int sum = 0; for (int i = 0; i < 3; i++) sum += at(i).attack(); return sum; } }`;
    expect(await found(code)).toEqual(['Composite: Component Minion · Composite Pack · Leaf Wolf']);
  });

  test.each([
    'private static Bank one; static Bank get() { if (one == null) one = new Bank(); return one; }',
    'public static final Bank ONE = new Bank();',
    'private static class Holder { static final Bank ONE = new Bank(); }\nstatic Bank get() { return Holder.ONE; }',
  ])('a Singleton: %s', async (members) => {
    expect(await found(`class Bank {\nprivate Bank() {}\n${members}\n}`)).toEqual([
      'Singleton: Singleton Bank',
    ]);
  });

  test('a Template Method', async () => {
    const code = `
      abstract class Turn { void play() { draw(); fight(); } abstract void draw(); abstract void fight(); }
      class Quiet extends Turn { int cards; void draw() { cards++; } void fight() { cards--; } }`;
    expect(await found(code)).toEqual(['TemplateMethod: AbstractClass Turn · ConcreteClass Quiet']);
  });

  test.each([
    'if (big) return new Fast(); return new Slow();',
    'return big ? new Fast() : new Slow();',
    'Way way = null; if (big) way = new Fast(); else way = new Slow(); return way;',
    'return switch (size) { case 1 -> new Fast(); default -> new Slow(); };',
  ])('a simple factory: %s', async (body) => {
    const code = `${TWO_WAYS} class Shop { static Way buy(boolean big, int size) { ${body} } }`;
    expect(await found(code)).toEqual(['Factory: Factory Shop · Product Way · ConcreteProduct Fast, Slow']);
  });

  test('a Factory Method, and an Abstract Factory once it makes a family', async () => {
    const shops = (declared: string, poor: string, rich: string) => `${TWO_WAYS} ${MINION}
      class Bear implements Minion { public int attack() { return 3; } }
      interface Shop { Way way(); ${declared} }
      class Poor implements Shop { public Way way() { return new Slow(); } ${poor} }
      class Rich implements Shop { public Way way() { return new Fast(); } ${rich} }`;
    const family = shops(
      'Minion pet();',
      'public Minion pet() { return new Wolf(); }',
      'public Minion pet() { return new Bear(); }',
    );
    expect(await found(shops('', '', ''))).toEqual([expect.stringMatching(/^FactoryMethod: Creator Shop/)]);
    expect(await found(family)).toEqual([expect.stringMatching(/^AbstractFactory: AbstractFactory Shop/)]);
  });
});

describe('it says nothing of', () => {
  test.each([
    ['a private constructor', 'class Dice { private Dice() {} static int roll() { return 4; } }'],
    [
      'a class of constants',
      'class Suit { private Suit() {} public static final Suit A = new Suit(), B = new Suit(); }',
    ],
    ['an interface that nobody holds', TWO_WAYS],
    [
      'a field that may be a State or a Strategy',
      `interface Gait { void move(); } class Walk implements Gait { public void move() {} } class Run implements Gait { public void move() {} }
       class Horse { Gait gait; void rest() { gait = new Walk(); } void spur() { gait = new Run(); } void move() { gait.move(); } }`,
    ],
    [
      'a world that updates its entities',
      `abstract class Thing { int x; abstract void update(int time); } class Rock extends Thing { void update(int time) {} }
       class World { List<Thing> things; int time; void add(Thing t) { things.add(t); } void step() { time++; for (Thing t : things) t.update(time); } }`,
    ],
    [
      'a chain of responsibility',
      `${MINION} class Link implements Minion { Minion next; Link(Minion next) { this.next = next; }
       public int attack() { if (next == null) return 0; return next.attack(); } }`,
    ],
    [
      'a command',
      `class Lamp { void on() {} } interface Job { void run(); }
       class On implements Job { Lamp lamp; On(Lamp l) { lamp = l; } public void run() { lamp.on(); } }
       class Blink implements Job { Lamp lamp; Blink(Lamp l) { lamp = l; } public void run() { lamp.on(); } }
       class Button { Job job; void bind(Job j) { job = j; } void press() { job.run(); } }`,
    ],
    [
      'a power that is used up, or stolen',
      `interface Power { void use(Mon user, Mon target); }
       class Heal implements Power { public void use(Mon user, Mon target) { user.hold(null); } }
       class Steal implements Power { public void use(Mon user, Mon target) { user.hold(target.power()); } }
       class Mon { Power power; Power power() { return power; } void hold(Power p) { power = p; } void act(Mon m) { power.use(this, m); } }`,
    ],
    [
      'a DAO',
      `interface Shelf { String find(int id); void save(String s); }
       class Sql implements Shelf {} class Disk implements Shelf {}
       class Shop { Shelf shelf; Shop(Shelf s) { shelf = s; } void copy(int id) { shelf.save(shelf.find(id)); } }`,
    ],
    [
      'a link of a list',
      `${MINION} class Link implements Minion { Minion rest; Link(Minion m) { rest = m; } public int attack() { return 1 + rest.attack(); } }`,
    ],
    [
      'an item in a hand',
      `abstract class Item { String name; abstract void use(); } class Potion extends Item { void use() {} } class Bomb extends Item { void use() {} }
       class Hero { Item held; void take(Item item) { held = item; } void act() { held.use(); } }`,
    ],
    [
      'a service that returns its outcome',
      `${TWO_WAYS} class Tank { int fuel; Way burn(int n) { if (n > fuel) return new Slow(); fuel -= n; return new Fast(); } }`,
    ],
    ['classes that extend each other', 'abstract class A extends B {} abstract class B extends A {}'],
    [
      'an abstract getter',
      `abstract class Card { abstract String name(); public String toString() { return name(); } } class Ace extends Card { String name() { return "A"; } }`,
    ],
    [
      'a data class that is named as a state',
      'class GameState { int score; } enum PlayerState { ALIVE, DEAD }',
    ],
  ])('%s', async (_, code) => {
    expect(await found(code)).toEqual([]);
  });
});

describe('a pattern that is claimed is told what it lacks', () => {
  test.each([
    [
      `${MINION} /** @pattern Decorator ConcreteDecorator */
       class Charge implements Minion { Minion inner; Charge(Minion m) { inner = m; } public int attack() { return 4; } }`,
      '`Charge` holds a `Minion` and never calls it.',
    ],
    [
      `${MINION} class CompositeMinion implements Minion { List<Minion> all; public int attack() { return all.size(); } }`,
      '`CompositeMinion` holds several `Minion` and never passes its calls on to them.',
    ],
    [
      'class Bank { static Bank one = new Bank(); public static Bank getInstance() { return one; } }',
      'The constructor of `Bank` is not private: anyone can build another.',
    ],
    [
      'class Bank { static Bank one; private Bank() {} public static Bank getInstance() { one = new Bank(); return one; } }',
      '`Bank` can be built more than once.',
    ],
    [
      '/** @pattern Template Method AbstractClass */ abstract class Turn {}',
      'No method of `Turn` calls a step that a subclass writes.',
    ],
    [
      '/** @pattern Singleton */ class Bank { private Bank() {} }',
      '`Bank` does not keep its only instance in a static field.',
    ],
    [
      'interface ScoreObserver { void hear(); } class Match { List<ScoreObserver> all; void join(ScoreObserver o) { all.add(o); } }',
      '`Match` never tells each `ScoreObserver` of its list.',
    ],
    [
      `${TWO_WAYS.replace('interface', '/** @pattern State State */ interface')} class Car { Way way = new Slow(); int run() { return way.go(1); } }`,
      '`Car` never changes its `Way`: there is no transition.',
    ],
    [
      `${TWO_WAYS} class Car { Way way; void use(Way w) { way = w; } int run() { return way.go(3); } }
       /** @pattern Strategy ConcreteStrategy */ class Stray {}`,
      '`Stray` is tagged ConcreteStrategy, but the code gives it no such part.',
    ],
  ])('%#', async (code, lack) => {
    expect(await missing(code)).toEqual([lack]);
  });
});

test('states that nobody holds are told so, and not taken for the contexts of their own fields', async () => {
  const code = `enum Light { ON } interface Mood { void act(); }
    /** @pattern State ConcreteState */ class Dark implements Mood { Light name; public void act() {} }
    class Bright implements Mood { public void act() {} }`;
  expect(await missing(code)).toEqual(['No other class keeps a `Mood` in a field.']);
});

test('code that is nested without end is read as far as it makes sense', async () => {
  const sum = Array.from({ length: 5000 }, () => '1').join(' + ');
  expect(await found(`class Big { int all() { return ${sum}; } }`)).toEqual([]);
});

test('a factory that is not written yet is told so, and its product is not taken for it', async () => {
  const code = `/** @pattern Factory Product */ class Card { int value() { return 1; } }
    /** @pattern Factory Factory */ interface Maker { Card make(); }
    /** @pattern Factory ConcreteFactory */ class Printer implements Maker { public Card make() { throw new Error(); } }`;
  expect(await missing(code)).toEqual([expect.stringMatching(/^`Maker` /)]);
});
