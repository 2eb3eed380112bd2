import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Diagram } from '../Diagram.js';
import { RenderError } from './RenderError.js';

/** The worker's answer to one text. */
export type Rendering = Readonly<{ svg: string } | { error: string }>;

type Source = Pick<Diagram, 'name' | 'text'>;

/** A thread takes as long to warm up as to draw a dozen small diagrams. */
const DIAGRAMS_PER_THREAD = 20;

/** Draws diagrams offline, in threads of their own so that PlantUML's globals reach nothing else. */
export class SvgRenderer {
  /** Once built, this code and its worker stand side by side in `dist/`. */
  public constructor(private readonly script = new URL('plantuml-worker.js', import.meta.url)) {}

  /**
   * One SVG for each diagram, in order. Starting is slow: ask for all of them at once.
   * @throws RenderError if PlantUML refuses one.
   */
  public async render(diagrams: readonly Source[]): Promise<string[]> {
    const length = Math.min(availableParallelism(), Math.ceil(diagrams.length / DIAGRAMS_PER_THREAD));
    // Graphviz complains on standard error of each arrow that it has to route another way.
    const workers = Array.from({ length }, () => new Worker(this.script, { stderr: true }));
    const pictures: string[] = [];
    // The threads share one iterator, so each takes the next diagram as soon as it is free.
    const queue = diagrams.entries();
    const work = async (worker: Worker): Promise<void> => {
      for (const [position, diagram] of queue) pictures[position] = await this.draw(diagram, worker);
    };
    try {
      await Promise.all(workers.map(work));
      return pictures;
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  }

  private async draw({ name, text }: Source, worker: Worker): Promise<string> {
    const answer: (worker: Worker, event: string) => Promise<Rendering[]> = once;
    worker.postMessage(text);
    const [rendering = { error: 'no answer' }] = await answer(worker, 'message');
    if ('error' in rendering) throw new RenderError(name, rendering.error);
    return rendering.svg;
  }
}
