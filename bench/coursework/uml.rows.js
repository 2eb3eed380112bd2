import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, figure, median, secondsOf } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const RUNS = 5;

/** @returns {Outcome} */
function measure() {
  const scratch = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  const uml = [];
  const tsc = [];
  // The two take turns, so that a busy machine slows both alike. Each run writes every diagram afresh.
  for (let run = 0; run < RUNS; run++) {
    uml.push(secondsOf([COMMAND, 'uml', '--out', join(scratch, String(run))]));
    tsc.push(secondsOf(['node_modules/typescript/bin/tsc', '--noEmit']));
  }
  rmSync(scratch, { recursive: true });
  const ratio = median(uml) / median(tsc);
  return {
    figure: `${figure(ratio)} times: ${figure(median(uml))} s against ${figure(median(tsc))} s`,
    isMet: ratio <= 1.5,
  };
}

/** @type {Row[]} */
export const rows = [
  { title: 'writing every UML diagram', target: 'at most 1.5 times tsc --noEmit', measure },
];
