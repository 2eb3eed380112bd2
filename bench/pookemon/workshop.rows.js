import { execSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { COMMAND, figure, median, node } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const RUNS = 7;

/**
 * @param {number} step
 * @param {boolean} isSolved If so, the verdict has every test to run.
 * @returns {Promise<Outcome>}
 */
async function measure(step, isSolved) {
  const cwd = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  node([COMMAND, 'workshop', cwd, '--step', String(step)]);
  if (isSolved) {
    node([COMMAND, 'step', String(step), '--out', join(cwd, 'ours')]);
    for (const part of ['src', 'tests'])
      cpSync(join(cwd, 'ours', part), join(cwd, part), { recursive: true });
    await rm(join(cwd, 'ours'), { recursive: true });
    writeFileSync(
      join(cwd, 'workshop.json'),
      JSON.stringify({ format: 'pookemon-workshop', version: 1, firstStep: 1, step }),
    );
  }
  execSync('npm install --no-audit --no-fund', { cwd, stdio: 'pipe' });

  const watcher = spawn(process.execPath, [COMMAND, 'workshop', '--watch'], { cwd });
  const lines = createInterface({ input: watcher.stdout })[Symbol.asyncIterator]();
  const verdict = async () => {
    for (let line = await lines.next(); !String(line.value).includes('Ctrl-C'); line = await lines.next())
      if (line.done) throw new Error('The watcher has stopped');
  };
  await verdict();
  const watch = [];
  const test = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    appendFileSync(join(cwd, 'src/model/pookemon/cards/Pokemon.ts'), '// Saved.\n');
    await verdict();
    const between = performance.now();
    spawnSync('npm test', { cwd, shell: true });
    watch.push((between - start) / 1000);
    test.push((performance.now() - between) / 1000);
  }
  watcher.kill();
  await rm(cwd, { recursive: true });
  const ratio = median(watch) / median(test);
  return {
    figure: `${figure(ratio)} times: ${figure(median(watch))} s against ${figure(median(test))} s`,
    isMet: ratio <= 1,
  };
}

const target = 'no longer than npm test';

/** @type {Row[]} */
export const rows = [
  { title: "the workshop's verdict, at its first task", target, measure: () => measure(1, false) },
  { title: "the workshop's verdict, with every task done", target, measure: () => measure(5, true) },
];
