import { expect, test } from '@jest/globals';
import { lowest } from '../../../src/model/core/lists.js';

test('lowest keeps every tie, and passes over a score that is no number', () => {
  expect(lowest(['c', '?', 'a', 'A'], (letter) => parseInt(letter, 16))).toEqual(['a', 'A']);
  expect(lowest([1, 2], () => Infinity)).toEqual([1, 2]);
});

test('lowest takes more items than a call takes arguments', () => {
  const items = Array.from({ length: 300_000 }, (_, index) => index);
  expect(lowest(items, (item) => -item)).toEqual([299_999]);
});
