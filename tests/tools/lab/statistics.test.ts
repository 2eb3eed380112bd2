import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { deserialize, serialize } from 'node:v8';
import { Distribution } from '../../../tools/commands/games/lab/counting/Distribution.js';
import { estimate } from '../../../tools/commands/games/lab/counting/statistics.js';
import { summarise } from '../../../tools/commands/games/lab/counting/summarise.js';
import { Tally, type Totals } from '../../../tools/commands/games/lab/counting/Tally.js';

test.each([
  [50, 100, { rate: 0.5, low: 0.4038, high: 0.5962 }],
  [10, 10, { rate: 1, low: 0.7225, high: 1 }],
  [0, 10, { rate: 0, low: 0, high: 0.2775 }],
  [0, 0, { rate: 0, low: 0, high: 1 }],
])('%i wins out of %i have the interval of Wilson', (wins, games, expected) => {
  expect(estimate(wins, games)).toEqual(expected);
});

function histogramOf(...values: number[]) {
  const distribution = new Distribution();
  for (const value of values) distribution.add(value, 0);
  return distribution.histogram();
}

test('a histogram has bins of a round width, empty ones included', () => {
  const bins = histogramOf(52, 54.9, 55, 113);
  expect(bins.slice(0, 3)).toEqual([
    { from: 50, to: 54, games: 2 },
    { from: 55, to: 59, games: 1 },
    { from: 60, to: 64, games: 0 },
  ]);
  expect(bins.at(-1)).toEqual({ from: 110, to: 114, games: 1 });
});

test('games of one length make one bin', () => {
  expect(histogramOf(7, 7)).toEqual([{ from: 7, to: 7, games: 2 }]);
});

function reportOf(seats: number, winners: (number | null)[]) {
  const tally = new Tally(seats);
  winners.forEach((winner, index) => {
    tally.add({ winner, firstSeat: 0, measures: { turns: 10 + index } }, 100 + index);
  });
  return summarise(
    { game: 'any', rules: [], seed: 1, players: Array<string>(seats).fill('a') },
    tally,
    'turns',
    1,
  );
}

test("the first player's edge is over a fair share of the games that were won", () => {
  expect(reportOf(4, [0, 0, 1, 2, null]).firstPlayerEdge?.rate).toBe(0.25);
});

test('a game for one has no first player', () => {
  expect(reportOf(1, [0, null])).not.toHaveProperty('firstPlayerEdge');
});

test('a report gives the seeds of the extreme games, and of the first that each seat does not win', () => {
  expect(reportOf(2, [0, 0, null, 1])).toMatchObject({
    length: { shortest: { value: 10, seed: 100 }, longest: { value: 13, seed: 103 } },
    firstSetbacks: [102, 100],
  });
});

test('wherever the games are cut between two threads, the report is the same', () => {
  const game = fc.record({ winner: fc.constantFrom(0, 1, null), ticks: fc.integer({ min: 0, max: 200 }) });
  const heading = { game: 'any', rules: [], seed: 1, players: ['a', 'b'] };
  fc.assert(
    fc.property(fc.array(game, { minLength: 1 }), fc.nat(10), (games, cut) => {
      const whole = new Tally(2);
      const early = new Tally(2);
      const late = new Tally(2);
      games.forEach(({ winner, ticks }, seed) => {
        const result = { winner, firstSeat: 0, measures: { seconds: ticks / 60 } };
        whole.add(result, seed);
        (seed < cut ? early : late).add(result, seed);
      });
      early.merge(deserialize(serialize(late)) as Totals);
      expect(summarise(heading, early, 'seconds', 1)).toEqual(summarise(heading, whole, 'seconds', 1));
    }),
    { seed: 1 },
  );
});
