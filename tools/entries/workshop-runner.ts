// The process in which a student's code meets the course's tests. Its job comes on the standard input.
import { readFileSync } from 'node:fs';
import type { Job } from '../commands/workshop/runner/Job.js';
import { runJob } from '../commands/workshop/runner/runJob.js';

const parse: (text: string) => Job = JSON.parse;
await runJob(parse(readFileSync(0, 'utf8')));
