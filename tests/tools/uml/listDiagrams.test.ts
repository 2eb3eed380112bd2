import { describe, expect, test } from '@jest/globals';
import { readSources } from '../../../tools/read/code/readSources.js';
import { folderDiagrams, projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';

const many = (count: number, code: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => code(n)).join('\n');

const model = readSources({
  'patterns/State.ts': '/** @pattern State State */ export interface State<Name> { readonly name: Name }',
  'patterns/Subject.ts': '/** @pattern Observer Subject */ export interface Subject {}',
  'view/core/Journal.ts': '/** @pattern Observer ConcreteObserver */ export class Journal {}',
  'model/core/Game.ts': 'export interface Game<Move> {} export interface TimedGame extends Game<number> {}',
  'model/chess/Chess.ts': `
    import { TimedGame } from '../core/Game.js';
    export abstract class Piece<Colour extends string> {
      static readonly COUNT = 32;
      #secret = 'x';
      protected abstract moves(from: number, limit?: number): number[];
      get value(): number { return 1; }
      get square(): number { return 1; }
      set square(square: number) {}
    }
    export class Pawn extends Piece<'white'> { next?: Pawn; static FIRST: Pawn }
    export class Chess implements TimedGame {
      constructor(@inject(PAWN) private readonly pawns: Pawn[], protected clock: number) {}
      promote() { return new Pawn(); }
    }`,
  'model/chess/phases.ts': `
    import { State } from '../../patterns/State.js';
    enum Phase { Play, Over }
    abstract class Untagged implements State<Phase> {}
    /** @pattern State ConcreteState */
    class Playing extends Untagged { name = Phase.Play;
      /** @guard Over mate */
      move(): Phase.Play | Phase.Over {} }
    /** @pattern State ConcreteState */
    class Ended extends Untagged { name = Phase.Over; }`,
  'model/chess/powers/powers.ts': `
    /** @pattern Strategy Strategy */ interface Power {}
    ${many(24, (n) => `/** @pattern Strategy ConcreteStrategy */\nclass Power${n} implements Power {}\n`)}`,
  'view/chess/widgets.ts': `import '../../model/chess/Chess.js'; ${many(40, (n) => `class Widget${n} {}`)}`,
  'model/go/Pawn.ts': 'export class Pawn {}',
});
const diagrams = projectDiagrams(model, [
  { name: 'chess', editions: [{ name: 'phase1', entry: 'model/chess/Chess.ts' }] },
  { name: 'go' },
]);
const named = (name: string) => diagrams.find((diagram) => diagram.name === name);
const linesOf = (name: string) => named(name)?.text.split(/\n */);
const boxesOf = (name: string) => Object.keys(named(name)?.boxes ?? {});

test('a game has a diagram for each machine, and for each pattern in which it has a participant', () => {
  expect(diagrams.map(({ name }) => name)).toEqual([
    'layers',
    'core/classes',
    'core/pattern-observer',
    'chess/classes',
    'chess/overview',
    'chess/pattern-state',
    'chess/pattern-strategy',
    'chess/states-phase',
    'chess/classes-phase1',
    'go/classes',
    'go/overview',
  ]);
});

describe('the complete diagram', () => {
  test.each([
    'package "model" as package_model {',
    'abstract class "Piece" as Piece<Colour : string> <<abstract>> #E3F0FC {',
    'interface "Game" as Game<Move> <<interface>> #E3F0FC',
    'enum "Phase" as Phase <<enumeration>> #F4F4F4 {',
    'class "Ended" as Ended <<State: ConcreteState>> #FFF3C4',
    '{field} {static} +COUNT : number {readOnly}',
    '{field} -secret : string',
    '{field} #clock : number',
    '{field} {static} +FIRST : Pawn',
    '{field} +/value : number {readOnly}',
    '{field} +/square : number',
    '{method} {abstract} #moves(from : number, limit? : number) : number[*]',
    '{method} +«create» Chess(pawns : Pawn[*], clock : number)',
    '{method} +promote() : Pawn',
    "Piece <|-- Pawn : «bind» <U+003C>'white'>",
    'Game <|-- TimedGame : «bind» <number>',
    'TimedGame <|.. Chess',
    'Pawn --> "0..1" Pawn : +next',
    'Chess --> "*" Pawn : «inject»\\n-pawns\\n{readOnly}',
    'Chess ..> Pawn : <<create>>',
  ])('has %s', (line) => {
    expect(linesOf('chess/classes')).toContain(line);
  });

  test('draws a field once', () => {
    expect(named('chess/classes')?.text).not.toMatch(/\{field\} .(pawns|next)/);
  });

  test('of an edition has what its entry imports, and nothing else', () => {
    expect(boxesOf('chess/classes')).toEqual(expect.arrayContaining(['Pawn', 'Power3']));
    expect(boxesOf('chess/classes-phase1')).toContain('Pawn');
    expect(boxesOf('chess/classes-phase1').join()).not.toMatch(/Power|Widget/);
  });

  test('keeps two types of one name apart', () => {
    expect(folderDiagrams(model).find(({ kind }) => kind === 'classes')?.boxes).toMatchObject({
      Pawn: ['model/chess/Chess.ts#Pawn'],
      Pawn_2: ['model/go/Pawn.ts#Pawn'],
    });
  });
});

test('the overview keeps 24 boxes, the best connected first', () => {
  const overview = projectDiagrams(model, [{ name: 'chess' }]).find(({ kind }) => kind === 'overview');
  const boxes = Object.keys(overview?.boxes ?? {});
  expect(boxes).toHaveLength(24);
  expect(boxes).toEqual(expect.arrayContaining(['Chess', 'Pawn', 'Power', 'Playing']));
});

test('the overview of a game that has editions is that of the first', () => {
  expect(boxesOf('chess/overview').join()).toMatch(/^(?!.*Power).*Pawn/);
});

test('every strategy has a box of its own', () => {
  expect(boxesOf('chess/pattern-strategy')).toHaveLength(25);
});

test('in another pattern, the 24 players of one role are one box that names them', () => {
  const code = `/** @pattern Decorator Component */ interface Power {}
    ${many(24, (n) => `/** @pattern Decorator ConcreteDecorator */\nclass Power${n} implements Power {}\n`)}`;
  const slide = folderDiagrams(readSources({ 'a.ts': code })).find(({ kind }) => kind === 'pattern');
  expect(Object.keys(slide?.boxes ?? {})).toHaveLength(2);
  expect(slide?.text).toMatch(/"24 classes".*Power0, .*Power23/s);
});

test('a participant stays tied to a shared one through a supertype that plays no role', () => {
  expect(linesOf('chess/pattern-state')).toContain('State_2 <|.. Playing');
});

test('the types through which a controller reaches the model are added to the slide', () => {
  const code = `
    /** @pattern MVC Model */ interface Game {}
    /** @pattern MVC Controller */ class Controller { play(sitting: SeatedMatch, clock: Clock) {} }
    interface SeatedMatch { game: Game }
    class Clock {}`;
  const slide = folderDiagrams(readSources({ 'game.ts': code })).find(({ pattern }) => pattern === 'MVC');
  expect(Object.keys(slide?.boxes ?? {})).toEqual(['Game', 'Controller', 'SeatedMatch']);
  expect(slide?.text).toContain('SeatedMatch --> "1" Game : +game\nController ..> SeatedMatch\n');
});

test('a real-time game is drawn without the turn-based controller', () => {
  const sources = {
    'controller/core/controllers.ts': `
      /** @pattern MVC Model */ export interface RealTimeGame {}
      /** @pattern MVC Controller */ class LoopController { game: RealTimeGame }
      /** @pattern MVC Controller */ class TurnController {}`,
    'model/pong/Pong.ts': `import { RealTimeGame } from '../../controller/core/controllers.js';
      /** @pattern MVC Model */ class Pong implements RealTimeGame {}`,
  };
  const drawn = projectDiagrams(readSources(sources), [{ name: 'pong' }]).filter(
    ({ game }) => game === 'pong',
  );
  expect(drawn.map(({ boxes }) => Object.keys(boxes))).toEqual(
    Array(3).fill(['Pong', 'RealTimeGame', 'LoopController']),
  );
});

test('a state diagram starts at the first member, and ends where there is no successor', () => {
  expect(linesOf('chess/states-phase')?.filter((line) => line.includes('-->'))).toEqual([
    '[*] --> Play',
    'Play --> Over :  move [mate]',
    'Over --> [*]',
  ]);
});

test('the layers show the imports that exist', () => {
  expect(linesOf('layers')?.filter((line) => line.includes('..>'))).toEqual([
    'model ..> patterns',
    'view ..> model',
  ]);
});
