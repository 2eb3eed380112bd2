import { expect, test } from '@jest/globals';
import { startTracing } from '../../../src/app/core/explain/startTracing.js';
import { unoLauncher } from '../../../src/app/uno/unoLauncher.js';
import { GAME_FACTORY } from '../../../src/model/core/GameFactory.js';
import { loadGame } from '../../support/loadGame.js';

test('the container wraps the real factory, which reports the rules that it builds', async () => {
  const game = await loadGame(unoLauncher, 'en');
  const reports: string[] = [];
  startTracing(game).attach({
    update: (trace) => trace.kind === 'creation' && reports.push(`${trace.by}: ${trace.product.description}`),
  });
  game
    .get(GAME_FACTORY)
    .create({ seed: 1, seats: 2, rules: ['seven-zero'], settings: unoLauncher.defaultSettings('play') });
  expect(reports).toEqual([
    'VariantRulesFactory: Rules (seven-zero), where 0 = {PassHands}; 7 = {SwapHands}; skip = {Skip}; ' +
      'reverse = {Reverse, Skip}; +2 = {Draw, Draw, Skip}; wild = {Wild}; +4 = {Wild, Draw, Draw, Draw, Draw, Skip}',
  ]);
});
