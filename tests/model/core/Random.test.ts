import { expect, test } from '@jest/globals';
import { Random } from '../../../src/model/core/Random.js';

const draws = (random: Random, count = 20) => Array.from({ length: count }, () => random.between(0, 999));

test('the same seed gives the same draws, and another seed or stream gives others', () => {
  expect(draws(Random.fromSeed(1))).toEqual(draws(Random.fromSeed(1)));
  expect(draws(Random.fromSeed(2))).not.toEqual(draws(Random.fromSeed(1)));
  expect(draws(Random.fromSeed(1, 1))).not.toEqual(draws(Random.fromSeed(1)));
});

test('a generator goes on from its state, even through JSON', () => {
  const random = Random.fromSeed(5);
  draws(random);
  const restored = new Random(JSON.parse(JSON.stringify(random.state())) as number[]);
  expect(draws(restored)).toEqual(draws(random));
});

test.each([
  ['seeds', (index: number) => Random.fromSeed(index)],
  ['streams', (index: number) => Random.fromSeed(1, index)],
])('the first tosses of neighbouring %s are independent', (_, generator) => {
  const tosses = Array.from({ length: 4001 }, (__, index) => generator(index).between(0, 1)).join('');
  for (const pair of ['00', '01', '10', '11']) {
    const count = tosses.match(new RegExp(`(?=${pair})`, 'g'))?.length ?? 0;
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});

test('a shuffle gives every order about equally often, and leaves its input alone', () => {
  const random = Random.fromSeed(3);
  const items = Object.freeze(['a', 'b', 'c']);
  const counts = new Map<string, number>();
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle(items).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
