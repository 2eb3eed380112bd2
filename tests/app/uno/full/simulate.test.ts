import { expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { run, scratch } from '../../../support/run.js';

test('two strategies that bluff and challenge for ever block their round, which is a draw', async () => {
  const path = scratch('last.js');
  writeFileSync(path, 'export default { decide: ({ moves }) => ({ move: moves.at(-1) }) };');
  const args = ['--games', '1', '--rules', 'one-round', '--players', `${path},${path}`, '--json'];
  expect(JSON.parse((await run(['simulate', 'uno', ...args])).text)).toMatchObject({ games: 1, draws: 1 });
});

test.each([
  ['3016118597', 'one-round'],
  ['3016118633', 'forced-play'],
  ['3016118590', 'draw-until-playable'],
])('empty lines end a game against a bluffer: seed %s, %s', async (seed, rules) => {
  const args = ['uno', '--seed', seed, '--rules', rules, '--players', 'human,effects', '--target-score', '1'];
  expect((await run(args, Array<string>(300).fill(''))).text).toMatch(/Vous avez (gagné|perdu)/);
});
