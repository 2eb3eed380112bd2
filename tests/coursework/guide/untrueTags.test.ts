import { expect, test } from '@jest/globals';
import { untrueTags } from '../../../src/coursework/guide/untrueTags.js';
import { readSources } from '../../../src/coursework/source/readSources.js';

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
