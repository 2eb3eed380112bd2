import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { writeWhole } from '../../../../src/storage/core/writeWhole.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { inTemporaryFolder } from '../../files/inTemporaryFolder.js';
import type { Job, Outcome } from '../runner/Job.js';

/**
 * Runs the kit's tests on a folder's code, in a process of their own. Neither the folder's copies of the tests nor its
 * settings count. A test that does not end stops the run: the checks after it have no outcome.
 */
export function runTests(
  order: Omit<Job, 'kit' | 'scratch'>,
  signal: AbortSignal,
): Promise<Map<string, Outcome>> {
  return inTemporaryFolder(async (scratch) => {
    const job: Job = { ...order, folder: realpathSync(order.folder), kit: packagePath(), scratch };
    const report = join(scratch, 'report');
    const complaints = await runRunner(job, report, signal);
    const lines = readFileSync(report, 'utf8').split('\n').slice(0, -1);
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Our own runner wrote them.
    const outcomes = lines.map((line) => JSON.parse(line) as Outcome);
    if (outcomes.length === 0 && !signal.aborted) throw new UserError(gistOf(complaints));
    return new Map(outcomes.map((outcome) => [outcome.id, outcome]));
  });
}

/** It talks through files, and so never waits for this process, which is busy with the types. */
async function runRunner(job: Job, report: string, signal: AbortSignal): Promise<string> {
  const order = join(job.scratch, 'job');
  writeWhole(order, JSON.stringify(job), { flush: false });
  const input = openSync(order, 'r');
  const output = openSync(report, 'w');
  const runner = spawn(process.execPath, [packagePath('dist/workshop-runner.js')], {
    cwd: job.folder,
    stdio: [input, 'ignore', 'pipe', output],
  });
  closeSync(input);
  closeSync(output);
  const stop = (): void => {
    runner.kill('SIGKILL');
  };
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  const [complaints] = await Promise.all([runner.stderr ? text(runner.stderr) : '', once(runner, 'close')]);
  signal.removeEventListener('abort', stop);
  return complaints;
}

/** The lines that name an error, without the stack trace. */
function gistOf(complaints: string): string {
  const lines = complaints.split('\n');
  const errors = lines.filter((line) => /^(\S.*)?(ERROR|Error):/.test(line));
  return (errors.length > 0 ? errors : lines).slice(0, 8).map(printable).join('\n');
}
