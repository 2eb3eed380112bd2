// The process in which a student's code meets the course's tests. Its job comes on the standard input.
import { readFileSync } from 'node:fs';
import type { Job } from '../commands/workshop/runner/Job.js';
import { runJob } from '../commands/workshop/runner/runJob.js';

// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Our own command sends it.
await runJob(JSON.parse(readFileSync(0, 'utf8')) as Job);
