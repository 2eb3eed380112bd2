import { expect, test } from '@jest/globals';
import { Chance } from '../../../src/model/core/Chance.js';

const draws = (seed: number) => {
  const chance = Chance.fromSeed(seed);
  return Array.from({ length: 100 }, () => chance.between(1, 6));
};

test('the same seed gives the same draws, and another seed gives others', () => {
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
});

test('both bounds can be drawn', () => {
  expect(new Set(draws(1))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test('a sample has no item twice, and cannot be larger than its list', () => {
  const chance = Chance.fromSeed(1);
  expect(chance.sample([1, 2, 3, 4, 5], 5).toSorted()).toEqual([1, 2, 3, 4, 5]);
  expect(() => chance.sample([1], 2)).toThrow(RangeError);
  expect(() => chance.pick([])).toThrow(RangeError);
});
