import { expect, test } from '@jest/globals';
import { readSources } from '../../../tools/read/code/readSources.js';
import { isAssociation } from '../../../tools/read/code/relations.js';

test('a bound is the value of the constant that it names, on a list or through a container', () => {
  const { relations } = readSources({
    'a.ts': `
      class Card {}
      class Pile { private cards: Card[] = [] }
      class Player {
        static readonly SLOTS = 4;
        static readonly HAND: number = 7;
        /** @aggregation @atMost SLOTS */ field: (Card | null)[] = [];
        /** @atMost HAND */ hand = new Pile();
      }`,
  });
  const drawn = relations.filter(isAssociation).filter(({ from }) => from === 'a.ts#Player');
  expect(drawn.map(({ kind, to, multiplicity }) => [kind, to, multiplicity])).toEqual([
    ['aggregation', 'a.ts#Card', '0..4'],
    ['association', 'a.ts#Pile', '1'],
    ['association', 'a.ts#Card', '0..7'],
  ]);
});

test('a bound that names no constant is an error', () => {
  const source = 'class Pile {\n/** @atMost SIZE */\nnext: Pile[] = [] }';
  expect(() => readSources({ 'a.ts': source })).toThrow('a.ts:2: stray-bound: SIZE');
});
