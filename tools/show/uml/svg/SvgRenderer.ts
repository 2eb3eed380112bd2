import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { itemAt } from '../../../../src/model/core/lists.js';
import type { Diagram } from '../Diagram.js';
import { RenderError } from './RenderError.js';

/** The worker's answer to one text. */
export type Rendering = Readonly<{ svg: string } | { error: string }>;

export type Drawable = Pick<Diagram, 'name' | 'text'>;

/** Whoever shows how far the drawing is. */
export interface Progress {
  start(count: number): void;
  advance(count: number): void;
  stop(): void;
}

/** Draws diagrams offline, in a thread of their own so that PlantUML's globals reach nothing else. */
export class SvgRenderer {
  /** Once built, this code and its worker stand side by side in `dist/`. */
  public constructor(
    private readonly script = new URL('plantuml-worker.js', import.meta.url),
    private readonly progress: Progress | null = null,
  ) {}

  public showing(progress: Progress): SvgRenderer {
    return new SvgRenderer(this.script, progress);
  }

  /**
   * One SVG for each diagram, in order. Starting costs about a second: ask for all of them at once.
   * @throws RenderError for the first that PlantUML refuses.
   */
  public async render(diagrams: readonly Drawable[]): Promise<string[]> {
    return (await this.renderEach(diagrams)).map((rendering, index) => {
      if ('error' in rendering) throw new RenderError(itemAt(diagrams, index).name, rendering.error);
      return rendering.svg;
    });
  }

  /** The same, where one that PlantUML refuses must not cost the others. */
  public async renderEach(diagrams: readonly Drawable[]): Promise<Rendering[]> {
    if (diagrams.length === 0) return [];
    // Graphviz complains there of each arrow that it has to route another way.
    const worker = new Worker(this.script, { stderr: true });
    const answer: (worker: Worker, event: string) => Promise<Rendering[]> = once;
    this.progress?.start(diagrams.length);
    try {
      const pictures: Rendering[] = [];
      for (const { text } of diagrams) {
        worker.postMessage(text);
        const [rendering = { error: 'no answer' }] = await answer(worker, 'message');
        pictures.push(rendering);
        this.progress?.advance(1);
      }
      return pictures;
    } finally {
      this.progress?.stop();
      await worker.terminate();
    }
  }
}
