import { expect, test } from '@jest/globals';
import HardHitter from '../../../examples/pookemon/HardHitter.js';
import { loadGame } from '../../../index.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { PookemonTypes } from '../../../src/app/pookemon/api.js';
import { pookemonLauncher } from '../../../src/app/pookemon/pookemonLauncher.js';
import { runBuilt } from '../../support/run.js';

const pookemon = await loadGame<PookemonTypes>('pookemon');

test.each(pookemonLauncher.variants)('the example beats random under %s', (variant) => {
  const { winRates } = pookemon.simulate([new HardHitter(), 'random'], 30, { rules: [variant] });
  expect(winRates[0]?.rate).toBeGreaterThan(0.5);
});

test('the built command plays it as a file just as the API plays it as a class', () => {
  const players = `${packagePath('examples/pookemon/HardHitter.ts')},classic`;
  const { wins, means } = pookemon.simulate([new HardHitter(), 'classic'], 5);
  const { text } = runBuilt(['simulate', '--players', players, '--games', '5', '--json']);
  expect(JSON.parse(text)).toMatchObject({ wins, means });
});
