import { expect, test } from '@jest/globals';
import { Composite } from '../../src/patterns/composite/Composite.js';

class Word extends Composite<string> {}
const letter = (name: string) => ({ leaves: () => [name] });

test('a tree comes down to its leaves, from left to right, however deep they are', () => {
  const tree = new Word([letter('a'), new Word([new Word([letter('b')]), letter('c')]), letter('d')]);
  expect(tree.leaves()).toEqual(['a', 'b', 'c', 'd']);
});
