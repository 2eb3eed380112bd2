import { expect } from '@jest/globals';
import { execSync } from 'node:child_process';
import { runBuilt, scratch } from '../../support/run.js';

/** Writes a step as a project, installs it and has it pass its checks. Returns a way to run npm there. */
export function exported(game: string, step: number) {
  expect(runBuilt(['step', String(step), '--game', game, '--out', 'project']).code).toBe(0);
  const npm = (command: string, input = '') =>
    execSync(`npm ${command}`, {
      cwd: scratch('project'),
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      env: { ...process.env, BROWSER: 'true' }, // A page step's `npm start` opens its page.
      maxBuffer: 2 ** 26,
    });
  npm('install --no-audit --no-fund --prefer-offline');
  npm('run check');
  return npm;
}
