import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, figure, median, node, secondsOf } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const RUNS = 5;

/**
 * Two commands take turns on step 3, written out as a project. Each run has a new folder to write in.
 * @param {(out: string) => string[]} measured
 * @param {string[]} umlOptions
 * @returns {Outcome}
 */
function against(measured, umlOptions) {
  const scratch = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  const project = join(scratch, 'project');
  node([COMMAND, 'step', '3', '--out', project]);
  const own = [];
  const uml = [];
  for (let run = 0; run < RUNS; run++) {
    own.push(secondsOf([COMMAND, ...measured(join(scratch, `own${run}`))], project));
    uml.push(secondsOf([COMMAND, 'uml', 'src', ...umlOptions, '--out', join(scratch, `uml${run}`)], project));
  }
  rmSync(scratch, { recursive: true });
  const ratio = median(own) / median(uml);
  return {
    figure: `${figure(ratio)} times: ${figure(median(own))} s against ${figure(median(uml))} s`,
    isMet: ratio <= 1.5,
  };
}

/** @type {Row[]} */
export const rows = [
  {
    title: "a project's patterns",
    target: 'at most 1.5 times uml',
    measure: () => against(() => ['patterns'], []),
  },
  {
    title: "a project's site for the defence",
    target: 'at most 1.5 times uml --svg',
    measure: () => against((out) => ['soutenance', '--out', out], ['--svg']),
  },
];
