import { availableParallelism } from 'node:os';
import { itemAt, lowest } from '../../../../../src/model/core/lists.js';
import { gameIndex } from '../counting/gameSeed.js';
import type { Batch, Order } from './Batch.js';
import type { Runner } from './Runner.js';
import { type Briefing, hasUserCode, ThreadRunner } from './ThreadRunner.js';

/** Long enough to make the cost of a message small, short enough for the progress bar and Ctrl-C. */
const BATCH_MS = 40;
const MAX_BATCH = 500;

/** Each runner has orders in hand while its last answer is being counted. */
const ORDERS_PER_RUNNER = 3;

/** The first games are slow, until the engine has compiled the rules: they say little of the rest. */
const WARM_UP_MS = 400;

/** A thread must start and warm up too, which only pays if this much work is left. */
const WORTH_THREADS_MS = 2000;

/** Shares games among runners, and gives the batches back in order: no result depends on who played what. */
export class Crew {
  /** @composition */
  private runners: Runner[] = [];
  private batchSize = 1;
  private isDismissed = false;
  private millisecondsPlayed = 0;

  /** Without a number of `workers`, it starts with one and takes every core once that is worth it. */
  public constructor(
    private readonly briefing: Omit<Briefing, 'memory'>,
    /** The one that plays in this thread. */
    local: Runner,
    private workers: number | undefined,
    private gamesLeft: number,
  ) {
    // A user's code always gets a thread, because a thread can be stopped.
    if (hasUserCode(briefing) || (workers ?? 1) > 1) this.hire(workers ?? 1);
    else this.runners = [local];
  }

  /** A game that fails ends its batch. The others follow, for whoever goes on asking. */
  public async *play(order: Order): AsyncGenerator<Batch, void> {
    const end = order.first + order.count;
    const pending: Readonly<{ part: Order; answer: Promise<Batch> }>[] = [];
    let first = order.first;
    for (;;) {
      while (first < end && pending.length < ORDERS_PER_RUNNER * this.runners.length) {
        const count = Math.min(this.batchSize, Math.ceil((end - first) / this.runners.length));
        const part = { ...order, first, count };
        pending.push({ part, answer: this.assign(part) });
        first += count;
      }
      const next = pending.shift();
      if (next === undefined) return;
      yield* this.complete(next.part, next.answer);
    }
  }

  public async dismiss(): Promise<void> {
    this.isDismissed = true;
    await Promise.all(this.runners.map((runner) => runner.stop()));
  }

  /** Orders again what an answer lacks: the games that were lost with a thread, and those after a failure. */
  private async *complete(order: Order, answer = this.assign(order)): AsyncGenerator<Batch, void> {
    const end = order.first + order.count;
    let { first } = order;
    for (;;) {
      const batch = await answer;
      if (this.isDismissed) return; // Or it would hire new threads.
      const played = first + batch.totals.games;
      const reached = batch.failure ? gameIndex(order.setup.seed, batch.failure.seed) : played;
      if (played < reached) yield* this.complete({ ...order, first, count: reached - first });
      this.adaptTo(batch);
      yield batch;
      first = batch.failure ? reached + 1 : reached;
      if (first === end) return;
      answer = this.assign({ ...order, first, count: end - first });
    }
  }

  private assign(order: Order): Promise<Batch> {
    this.runners = this.runners.map((runner) => (runner.isGone ? new ThreadRunner(this.briefing) : runner));
    const leastBusy = lowest(this.runners, ({ backlog }) => backlog);
    const batch = itemAt(leastBusy, 0).run(order);
    batch.catch(() => undefined); // An error is raised in its turn, when the batch is awaited.
    return batch;
  }

  private adaptTo({ totals: { games }, milliseconds }: Batch): void {
    if (games === 0) return;
    const pace = milliseconds / games;
    this.batchSize = Math.min(Math.ceil(BATCH_MS / pace), 2 * this.batchSize, MAX_BATCH);
    this.gamesLeft -= games;
    this.millisecondsPlayed += milliseconds;
    const isLong = this.millisecondsPlayed > WARM_UP_MS && this.gamesLeft * pace > WORTH_THREADS_MS;
    if (this.workers !== undefined || !isLong) return;
    this.workers = availableParallelism();
    if (this.workers > 1) this.hire(this.workers);
  }

  /** Once there are threads, this one only counts. */
  private hire(workers: number): void {
    if (!hasUserCode(this.briefing)) this.runners = [];
    const missing = Math.min(workers, this.gamesLeft) - this.runners.length;
    for (let hired = 0; hired < missing; hired++) this.runners.push(new ThreadRunner(this.briefing));
  }
}
