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
 * @param {string} game
 * @param {number} step
 * @param {boolean} isSolved If so, the verdict has every test to run, the exercises' too, and the program.
 * @returns {Promise<Outcome>}
 */
async function measure(game, step, isSolved) {
  const cwd = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  node([COMMAND, 'workshop', cwd, '--game', game, '--step', String(step)]);
  if (isSolved) {
    node([COMMAND, 'step', String(step), '--game', game, '--out', join(cwd, 'ours')]);
    for (const part of ['src', 'tests'])
      cpSync(join(cwd, 'ours', part), join(cwd, part), { recursive: true });
    cpSync(new URL(`../../exercises/${game}`, import.meta.url), join(cwd, 'exercises', game), {
      recursive: true,
    });
    await rm(join(cwd, 'ours'), { recursive: true });
    writeFileSync(
      join(cwd, 'workshop.json'),
      JSON.stringify({ format: 'pookemon-workshop', version: 1, game, firstStep: 1, step }),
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
    appendFileSync(join(cwd, 'src/model/core/Chance.ts'), '// Saved.\n');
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
  {
    title: "the verdict after a save, at POOkemon's first task",
    target,
    measure: () => measure('pookemon', 1, false),
  },
  {
    title: 'the verdict after a save, with POOkemon done',
    target,
    measure: () => measure('pookemon', 5, true),
  },
  {
    title: 'the verdict after a save, with HearthStone done',
    target,
    measure: () => measure('hearthstone', 1, true),
  },
  { title: 'the verdict after a save, with Pac-Man done', target, measure: () => measure('pacman', 4, true) },
];
