import { Worker } from 'node:worker_threads';
import type { Language } from '../../../../../src/view/core/Language.js';
import type { Mistake } from '../../scripts/strategies/StrategyFault.js';
import { packagePath } from '../../../../../src/storage/core/packageRoot.js';
import type { CompiledScript } from '../../scripts/CompiledScript.js';
import { secondsToDecide } from '../../scripts/strategies/Timekeeper.js';
import { type Batch, emptyBatch, type Order } from './Batch.js';
import { Heartbeat } from './Heartbeat.js';
import type { Runner } from './Runner.js';

/** What a thread is told when it starts. */
export type Briefing = Readonly<{
  /** The name of a supplied game, or the code of a user's. */
  game: string | CompiledScript;
  files: readonly CompiledScript[];
  language: Language;
  memory: SharedArrayBuffer;
}>;

/** A decision is too slow once the watchdog has found it so many times in a row. */
const CHECKS = 10;

/** Our games need a tenth of this. Told that its heap is small, the engine collects the garbage of a long run sooner. */
const SMALL_HEAP = { maxOldGenerationSizeMb: 128 };

export function hasUserCode({ files, game }: Omit<Briefing, 'memory'>): boolean {
  return files.length > 0 || typeof game !== 'string';
}

/** Has the games played by a worker thread, which it ends if a student's strategy does not answer. */
export class ThreadRunner implements Runner {
  public isGone = false;
  private readonly heartbeat = new Heartbeat();
  private readonly worker: Worker;
  private readonly watchdog: NodeJS.Timeout;
  private readonly waiting: ((answer: Batch | Error) => void)[] = [];
  private lastBeat = 0;
  private lastWrite: number | null = null;
  private checksWithoutBeat = 0;

  public constructor(briefing: Omit<Briefing, 'memory'>) {
    const workerData: Briefing = { ...briefing, memory: this.heartbeat.memory };
    const resourceLimits = hasUserCode(briefing) ? {} : SMALL_HEAP;
    this.worker = new Worker(packagePath('dist/simulation-worker.js'), {
      workerData,
      stdout: true,
      resourceLimits,
    });
    this.worker.stdout.on('data', (text: Buffer) => process.stderr.write(text));
    this.worker.on('message', (batch: Batch) => this.waiting.shift()?.(batch));
    this.worker.on('error', (error) => {
      this.giveUp({ kind: 'stopped-thread', cause: String(error) }, error);
    });
    this.worker.on('exit', (code) => {
      this.giveUp({ kind: 'stopped-thread', cause: `process.exit(${code})` });
    });
    this.watchdog = setInterval(this.check, (1000 * secondsToDecide()) / CHECKS);
  }

  public get backlog(): number {
    return this.waiting.length;
  }

  public async run(order: Order): Promise<Batch> {
    this.worker.postMessage(order);
    const answer = await new Promise<Batch | Error>((resolve) => this.waiting.push(resolve));
    if ('totals' in answer) return answer;
    throw answer;
  }

  public async stop(): Promise<void> {
    clearInterval(this.watchdog);
    await this.worker.terminate();
  }

  /** It counts its checks instead of reading a clock, so that a computer that went to sleep accuses nobody. */
  private readonly check = (): void => {
    const write = this.heartbeat.currentWrite();
    // Still in the same write: the reader of the log is slow, not the strategy.
    if (write !== null && write === this.lastWrite) return;
    this.lastWrite = write;

    const beat = this.heartbeat.read()?.beat ?? 0;
    this.checksWithoutBeat = beat !== 0 && beat === this.lastBeat ? this.checksWithoutBeat + 1 : 0;
    this.lastBeat = beat;
    if (this.checksWithoutBeat >= CHECKS) this.giveUp({ kind: 'too-slow', seconds: secondsToDecide() });
  };

  /** The mistake is that of the strategy that was deciding. If none was, the bug is ours. */
  private giveUp(mistake: Mistake, bug = new Error('A simulation thread has stopped')): void {
    const pulse = this.heartbeat.read();
    const failure = pulse && { seed: pulse.seed, fault: { seat: pulse.seat, turn: pulse.turn, mistake } };
    this.isGone = true;
    this.waiting.shift()?.(failure ? emptyBatch(failure) : bug);
    for (const answer of this.waiting.splice(0)) answer(emptyBatch(null));
    void this.stop();
  }
}
