import { imitateBrowser } from './browserShim.js';
import type { Rendering } from './DrawingThread.js';

/** The fonts that have the widths with which the boxes were measured. */
const FONTS = 'Arial, Liberation Sans, Helvetica, sans-serif';

/** PlantUML itself, without Java. It sets globals, so only the worker of `SvgRenderer` makes one. */
export class PlantUmlEngine {
  public constructor() {
    imitateBrowser();
  }

  /** The engine draws one diagram at a time: await each call before the next. */
  public async render(text: string): Promise<Rendering> {
    const { renderToString } = await import('@plantuml/core');
    const lines = text.split('\n');
    return new Promise((resolve) => {
      const succeed = (svg: string): void => {
        resolve(this.inspect(svg, lines));
      };
      const fail = (error: string): void => {
        resolve({ error });
      };
      renderToString(lines, succeed, fail, { maxSvgSize: 0 });
    });
  }

  /** For PlantUML a syntax error is a success: a picture of the error. */
  private inspect(svg: string, lines: readonly string[]): Rendering {
    const line = /\[From textarea \(line (\d+)\)/.exec(svg)?.[1];
    if (line !== undefined) return { error: `${line}: ${lines[Number(line) - 1] ?? ''}` };
    return { svg: this.polished(svg) };
  }

  /** Names each box for the pages that link to it, and drops the copy of the text that PlantUML appends. */
  private polished(svg: string): string {
    return svg
      .replaceAll('font-family="sans-serif"', `font-family="${FONTS}"`)
      .replace(/<g class="entity" data-qualified-name="(?:[^"]*\.)?(\w+)"/g, '$& data-name="$1"')
      .replace(/<\?plantuml-src [^?]*\?>/, '');
  }
}
