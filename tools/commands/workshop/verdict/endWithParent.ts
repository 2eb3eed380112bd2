import { Worker } from 'node:worker_threads';

const WATCH = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 500)`;

/** Ends this process if its parent is killed. Another thread watches, since a student's loop may hold this one. */
export function endWithParent(): void {
  new Worker(WATCH, { eval: true }).unref();
}
