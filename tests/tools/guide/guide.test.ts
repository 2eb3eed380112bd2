import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { findTest } from '../../../tools/find/patterns/findTest.js';
import { patternIndex } from '../../../tools/show/text/patternIndex.js';
import { TextGuide } from '../../../tools/show/text/TextGuide.js';
import { untrueTags } from '../../../tools/find/patterns/untrueTags.js';
import { readSources } from '../../../tools/read/code/readSources.js';
import { unpainted } from '../../../src/view/core/text/paint.js';
import { NameChecker } from './NameChecker.js';
import { smallProject } from './smallProject.js';

const { root, handbook } = await smallProject();
const [state, visitor] = handbook.chapters.map((chapter) =>
  unpainted(new TextGuide(handbook, 'en').chapter({ ...chapter, findings: [] }).join('\n')),
);
const { model } = await readFolder(join(root, 'src'), (file) => readFileSync(file, 'utf8'));

test('a pattern is told with its problem, its participants, its code and its test', () => {
  expect(state).toBe(`State · Lamps
Give each situation of an object to a class, which chooses the next.

The problem
  It is Dark.

The answer
  Press <it>.

The participants
  State
    State src/patterns/state/State.ts:2
  ConcreteState
    Dark src/model/lamps/Lamp.ts:4
    Bright src/model/lamps/Lamp.ts:14

The key code
  Board.flash src/model/lamps/Board.ts:7
    6 │ /** Tells all. */
    7 │ public flash(): void {
    8 │   notify({ kind: 'flashed' });
    9 │ }

The test that shows it
  won't blow
  tests/lamps.test.ts:4`);
});

test('a pattern that is new to the table, and has no note, still shows its participants', () => {
  expect(visitor).toContain('Host\n    Board src/model/lamps/Board.ts:5\n      Holds <b>lamps</b>.');
  expect(visitor).not.toMatch(/problem|undefined/);
});

test.each(['Lamp', 'Board.blink', 'Board.flash.x'])('%s is found nowhere', (reference) => {
  expect(handbook.code.find(reference)).toBeNull();
});

test.each([
  ['lights up, twice', { line: 2, endLine: 2 }],
  ["won't blow", { line: 4, endLine: 9 }],
  ['lights up', null],
  ['a lamp', null],
])('a test is found by its whole title: %s', (title, lines) => {
  const found = findTest(title, handbook.files);
  expect(found && { line: found.line, endLine: found.endLine }).toEqual(lines);
});

test('the index links each role to the classes that play it', () => {
  const [shared, lamps] = patternIndex(model, [{ name: 'lamps' }]).split('## lamps');
  expect(shared).toContain('| State | [State](state/State.ts) |');
  expect(lamps).toContain(
    '| ConcreteState | [Dark](../model/lamps/Lamp.ts), [Bright](../model/lamps/Lamp.ts) |',
  );
});

test('the check of names finds a class, a member, a file and a link that do not exist', () => {
  const known =
    '`Board` `BigBoard.flash()` `Light.On` `Lamp.ts` `src/model/lamps/` `src/GAME/` [a](a%20b.md#x)';
  const unknown = '`Holds` `Board.blink` `Bulb.ts` `src/model/bulbs/` [a](../uml/lamps/none.puml)';
  expect(new NameChecker(root, model).unknownIn(`${known} ${unknown}`, 'docs/page.md')).toEqual(
    ['../uml/lamps/none.puml', 'Holds', 'Board.blink', 'Bulb.ts', 'src/model/bulbs/'].map(
      (name) => `docs/page.md: ${name}`,
    ),
  );
});

test('a tag is untrue unless the class inherits from the role that its own is a kind of, in the same pattern', () => {
  const model = readSources({
    'a.ts': `
      /** @pattern State State */ interface Mood {}
      abstract class Calm implements Mood {}
      /** @pattern State ConcreteState */ class Asleep extends Calm {}
      /** @pattern State ConcreteState */ class Stray {}
      /** @pattern Strategy ConcreteState */ class Confused implements Mood {}
      /** @pattern State State
       *  @pattern State ConcreteState */ class OwnParent {}

      /** @pattern Composite Component */ interface Effect {}
      /** @pattern Composite Leaf */ class Skip implements Effect {}
      /** @pattern Composite Leaf */ class Fallen {}
      /** @pattern Decorator Decorator */ class Bare implements Effect {}

      /** @pattern Visitor Visitor */ interface Guest {}
      /** @pattern Visitor ConcreteVisitor */ class Invited implements Guest {}
      /** @pattern Visitor ConcreteVisitor */ class Uninvited {}
      /** @pattern constructor toString */ class Odd {}`,
  });
  expect(untrueTags(model).map(({ type, parent }) => `${type.name} is no ${parent}`)).toEqual([
    'Stray is no State',
    'Confused is no State',
    'OwnParent is no State',
    'Fallen is no Component',
    'Bare is no Component',
    'Uninvited is no Visitor',
  ]);
});
