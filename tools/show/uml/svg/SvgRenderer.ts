import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { DrawingThread, type Rendering } from './DrawingThread.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import type { Diagram } from '../Diagram.js';
import { RenderError } from './RenderError.js';

export type Drawable = Pick<Diagram, 'name' | 'text'>;

/** Whoever shows how far the drawing is. */
export interface Progress {
  start(count: number): void;
  advance(count: number): void;
  stop(): void;
}

/** Draws diagrams offline, in a thread of their own so that PlantUML's globals reach nothing else. */
export class SvgRenderer {
  public constructor(private readonly progress: Progress | null = null) {}

  /** For whoever draws again and again, and must not pay for each start. */
  public thread(): DrawingThread {
    return new DrawingThread(pathToFileURL(packagePath('dist/plantuml-worker.js')));
  }

  public showing(progress: Progress): SvgRenderer {
    return new SvgRenderer(progress);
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
    const thread = this.thread();
    this.progress?.start(diagrams.length);
    try {
      const pictures: Rendering[] = [];
      for (const { text } of diagrams) {
        pictures.push(await thread.draw(text));
        this.progress?.advance(1);
      }
      return pictures;
    } finally {
      this.progress?.stop();
      await thread.stop();
    }
  }
}
