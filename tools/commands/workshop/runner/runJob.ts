import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Bundle, bundleTests } from './bundleTests.js';
import { CheckRunner } from './CheckRunner.js';
import { type Job, type Outcome, REPORT_CHANNEL } from './Job.js';

/** Enough to get from a failure back to the line of its test. */
const STACK_DEPTH = 40;

/** Reports an outcome a line, then ends the process. A later line on the same check replaces the earlier one. */
export async function runJob(job: Job): Promise<void> {
  const script = pathToFileURL(await bundleTests(job));
  process.setSourceMapsEnabled(true);
  Error.stackTraceLimit = STACK_DEPTH;
  // A promise that nobody awaits shows in the test that needed its result.
  process.on('unhandledRejection', () => undefined);
  const load: (url: string) => Promise<Bundle> = (url) => import(url);
  const runner = new CheckRunner(await load(script.href), report);

  const passed = new Set<string>();
  let { program } = job;
  for (const check of job.checks) {
    const outcome = await runner.run(check);
    report(outcome);
    if (outcome.failure === null) passed.add(check.id);
    if (program?.after.every((id) => passed.has(id))) {
      report(await runner.play(program));
      program = null;
    }
  }
  runner.surroundings.exit(0);
}

function report(outcome: Outcome): void {
  writeSync(REPORT_CHANNEL, `${JSON.stringify(outcome)}\n`);
}
