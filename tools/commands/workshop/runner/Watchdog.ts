import { Worker } from 'node:worker_threads';

/** A test of the course computes for a second at most. Counting processor time spares a busy machine a false alarm. */
const PATIENCE = { computing: 4_000, waiting: 60_000 };

const WATCH = `
const { workerData: { beats, parent, patience } } = require('node:worker_threads');
const computed = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
let last = null;
setInterval(() => {
  const now = { beat: Atomics.load(beats, 0), computed: computed(), time: performance.now() };
  if (last?.beat !== now.beat) last = now;
  const isStuck = now.computed - last.computed > patience.computing || now.time - last.time > patience.waiting;
  if (isStuck || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
}, 200);`;

/** Ends this process if a test does not end, or if its parent is killed. A loop may hold this thread, so another watches. */
export class Watchdog {
  private readonly beats: Int32Array = new Int32Array(new SharedArrayBuffer(4));

  public constructor() {
    const workerData = { beats: this.beats, parent: process.ppid, patience: PATIENCE };
    new Worker(WATCH, { eval: true, workerData }).unref();
  }

  /** Another test starts. */
  public beat(): void {
    Atomics.add(this.beats, 0, 1);
  }
}
