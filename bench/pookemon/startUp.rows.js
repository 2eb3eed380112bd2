import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, figure, median } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const RUNS = 31;

/**
 * Milliseconds until a process shows a prompt, which is a line that it leaves open, or else until it ends.
 * @param {string[]} args
 * @param {string} saves
 * @returns {Promise<number>}
 */
async function timeToPrompt(args, saves) {
  // Options of Node, such as extra certificates to load, would slow both and flatter the ratio.
  const plain = Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_'));
  const env = { ...Object.fromEntries(plain), POOKEMON_SAVES: saves };
  const start = performance.now();
  const child = spawn(process.execPath, args, { env });
  let promptedAt = Infinity;
  child.stdout.setEncoding('utf8').on('data', (/** @type {string} */ text) => {
    if (text.endsWith('\n')) return;
    promptedAt = Math.min(promptedAt, performance.now());
    child.stdin.end();
  });
  await once(child, 'exit');
  if (child.exitCode !== 0) throw new Error(`node ${args.join(' ')} failed`);
  return Math.min(promptedAt, performance.now()) - start;
}

/** @returns {Promise<Outcome>} */
async function measure() {
  const saves = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  const bare = [];
  const game = [];
  // The two take turns, so that a busy machine slows both alike.
  for (let run = 0; run < RUNS; run++) {
    bare.push(await timeToPrompt(['-e', '0'], saves));
    game.push(await timeToPrompt([COMMAND, 'play', 'pookemon', '--seed', '1'], saves));
  }
  rmSync(saves, { recursive: true });
  const ratio = median(game) / median(bare);
  return {
    figure: `${figure(ratio)} times: ${figure(median(game))} ms against ${figure(median(bare))} ms`,
    isMet: ratio <= 4,
  };
}

/** @type {Row[]} */
export const rows = [
  { title: 'start-up, to the first prompt', target: 'at most 4 times node -e 0', measure },
];
