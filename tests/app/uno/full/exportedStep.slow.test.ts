import { expect, test } from '@jest/globals';
import { exported } from '../../../tools/steps/exported.js';

test('the program installs, passes its checks and is played to its end, as a project of its own', () => {
  const npm = exported('uno', 1);
  expect(npm('start -- --seed 1', `3\n1\n${'1\n\n'.repeat(2000)}`)).toMatch(/La partie est terminée\.\n$/);
});
