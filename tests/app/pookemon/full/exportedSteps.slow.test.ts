import { expect, test } from '@jest/globals';
import { exported } from '../../../tools/steps/exported.js';

test.each([
  [1, 'gagne'],
  [2, 'Tour 6'],
  [3, 'Vous avez'],
  [4, ' utilise '],
  [5, ' utilise '],
])('step %d installs, compiles, passes its checks and runs, as a project of its own', (step, expected) => {
  const npm = exported('pookemon', step);
  expect(npm('start -- --seed 1', '\n'.repeat(2000))).toMatch(new RegExp(`graine 1\\n.*${expected}`, 's'));
});
