import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** The worker's answer to one text. */
export type Rendering = Readonly<{ svg: string } | { error: string }>;

/** PlantUML in a thread of its own, where its globals reach nothing else. It starts when it is first needed. */
export class DrawingThread {
  private worker: Worker | null = null;

  public constructor(private readonly script: URL) {}

  /** One at a time. After an abort or a crash, the next drawing gets a new thread. */
  public async draw(text: string, signal?: AbortSignal): Promise<Rendering> {
    // Graphviz complains there of each arrow that it has to route another way.
    this.worker ??= new Worker(this.script, { stderr: true });
    const answer: (worker: Worker, event: string, options: object) => Promise<Rendering[]> = once;
    try {
      this.worker.postMessage(text);
      const [rendering = { error: 'no answer' }] = await answer(this.worker, 'message', { signal });
      return rendering;
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  public async stop(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }
}
