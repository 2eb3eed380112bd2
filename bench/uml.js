// Times `pookemon uml` against `tsc --noEmit` on this project: node bench/uml.js
import '../scripts/ready.js';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const RUNS = 5;
const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {(...command: string[]) => number} */
const secondsOf = (...command) => {
  const start = performance.now();
  execFileSync(process.execPath, command, { cwd: root });
  return (performance.now() - start) / 1000;
};

/** @type {(times: number[]) => number} */
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;

// The two take turns, so that a busy machine slows both alike. Each run writes every diagram afresh.
const scratch = mkdtempSync(join(tmpdir(), 'pookemon-uml-'));
const runs = Array.from({ length: RUNS }, (_, run) => ({
  uml: secondsOf('dist/pookemon.js', 'uml', '--out', join(scratch, String(run))),
  tsc: secondsOf('node_modules/typescript/bin/tsc', '--noEmit'),
}));
rmSync(scratch, { recursive: true });

const uml = median(runs.map((run) => run.uml));
const tsc = median(runs.map((run) => run.tsc));
console.log(`pookemon uml  ${uml.toFixed(2)} s`);
console.log(`tsc --noEmit  ${tsc.toFixed(2)} s`);
console.log(
  `ratio         ${(uml / tsc).toFixed(2)} (medians of ${RUNS} runs, load ${loadavg()[0]?.toFixed(1) ?? '?'})`,
);
