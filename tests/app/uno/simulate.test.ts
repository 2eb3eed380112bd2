import { expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { run, scratch } from '../../support/run.js';

test('two strategies that bluff and challenge for ever do not hang a simulation', async () => {
  const path = scratch('last.js');
  writeFileSync(path, 'export default { decide: ({ moves }) => ({ move: moves.at(-1) }) };');
  const { code, error } = await run(['simulate', 'uno', '--games', '1', '--players', `${path},${path}`]);
  expect([code, error]).toEqual([
    1,
    expect.stringMatching(/graine 3016118581 n'était pas finie.*pookemon play uno/),
  ]);
}, 120_000);
