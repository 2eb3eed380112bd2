import { expect, test } from '@jest/globals';
import { execSync } from 'node:child_process';
import { runBuilt, scratch } from '../../../support/run.js';

test.each([
  [1, 'gagne'],
  [2, 'Tour 6'],
  [3, 'Vous avez'],
  [4, ' utilise '],
  [5, ' utilise '],
])('step %d installs, compiles, passes its checks and runs, as a project of its own', (step, expected) => {
  expect(runBuilt(['step', String(step), '--out', 'project']).code).toBe(0);
  const npm = (command: string, input = '') =>
    execSync(`npm ${command}`, {
      cwd: scratch('project'),
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 26,
    });
  npm('install --no-audit --no-fund --prefer-offline');
  npm('run check');
  expect(npm('start -- --seed 1', '\n'.repeat(2000))).toMatch(new RegExp(`graine 1\\n.*${expected}`, 's'));
});
