import { fingerprintOf } from '../../read/stamp.js';
import type { DrawingThread, Rendering } from '../../show/uml/svg/DrawingThread.js';
import { SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';
import type { GeneratedFolder } from '../files/GeneratedFolder.js';

/** A diagram may loop for ever, or be too tangled for Graphviz. */
const PATIENCE_MS = 60_000;

/** Draws what an earlier review has not left in the folder. */
export class Illustrator {
  public drawings = 0;
  private readonly thread: DrawingThread = new SvgRenderer().thread();
  /** The pictures of the page in hand, by the path at which they are kept for the next review. */
  private files = new Map<string, string>();

  public constructor(
    private readonly folder: GeneratedFolder,
    private readonly signal: AbortSignal,
  ) {}

  public async draw(text: string, shelf: string): Promise<Rendering> {
    const path = `${shelf}/${fingerprintOf(text)}`;
    const kept = this.files.get(path) ?? (this.folder.owns(path) ? this.folder.text(path) : null);
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    try {
      const outcome = kept ?? (await this.drawAnew(text, deadline));
      this.files.set(path, outcome);
      return outcome.startsWith('<svg') ? { svg: outcome } : { error: outcome };
    } catch (error) {
      this.signal.throwIfAborted();
      // It is not kept: a machine that is less busy may manage.
      return { error: deadline.aborted ? `> ${PATIENCE_MS / 1000} s` : String(error) };
    }
  }

  public takeFiles(): Map<string, string> {
    const { files } = this;
    this.files = new Map();
    return files;
  }

  public stop(): Promise<void> {
    return this.thread.stop();
  }

  /** The picture, or the line that PlantUML refuses. */
  private async drawAnew(text: string, deadline: AbortSignal): Promise<string> {
    this.drawings++;
    const rendering = await this.thread.draw(text, AbortSignal.any([this.signal, deadline]));
    return 'svg' in rendering ? rendering.svg : rendering.error;
  }
}
