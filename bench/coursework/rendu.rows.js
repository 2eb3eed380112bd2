import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, secondsOf } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

/** @returns {Promise<Outcome>} */
async function measure() {
  const clone = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  /** @type {(...args: string[]) => unknown} */
  const git = (...args) => execFileSync('git', ['-C', clone, ...args], { stdio: 'pipe' });
  try {
    git('clone', process.cwd(), '.');
    git('remote', 'remove', 'origin');
    git('config', 'user.name', 'bench');
    git('config', 'user.email', 'bench@example.invalid');
    execSync('npm ci --no-audit --no-fund', { cwd: clone, stdio: 'pipe' });
    const step = secondsOf(['dist/pookemon.js', 'rendu', '3', '--step', '3'], clone);
    git('branch', '-D', 'rendu3');
    const whole = secondsOf(['dist/pookemon.js', 'rendu', '3'], clone);
    return {
      figure: `${figure(step / whole)} times: ${figure(step)} s against ${figure(whole)} s`,
      isMet: step / whole <= 0.25,
    };
  } finally {
    await rm(clone, { recursive: true });
  }
}

/** @type {Row[]} */
export const rows = [
  { title: 'rendu 3 --step 3, with its checks', target: 'at most a quarter of rendu 3', measure },
];
