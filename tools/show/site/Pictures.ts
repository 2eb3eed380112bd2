import { itemAt } from '../../../src/model/core/lists.js';
import { fingerprintOf } from '../../read/stamp.js';
import { RenderError } from '../uml/svg/RenderError.js';
import type { Drawable, SvgRenderer } from '../uml/svg/SvgRenderer.js';

/** The SVG of each diagram that a page has asked for. One whose text has not changed comes from the earlier site. */
export class Pictures {
  /** By the address at which the site keeps each for the next build. */
  public readonly drawn = new Map<string, string>();
  /** The site goes without those that PlantUML refuses. */
  public readonly failures: RenderError[] = [];
  private readonly wanted = new Map<string, Drawable>();

  public constructor(
    private readonly renderer: Pick<SvgRenderer, 'renderEach'>,
    private readonly earlier: (address: string) => string | null,
  ) {}

  /** Empty until `draw` has run. A page has a heading of its own, so the diagram's is left out. */
  public of(diagram: Drawable): string {
    const text = diagram.text.replace(/^title .*\n/m, '');
    const address = `pictures/${fingerprintOf(text)}.svg`;
    this.wanted.set(address, { name: diagram.name, text });
    return this.drawn.get(address) ?? '';
  }

  public async draw(): Promise<void> {
    for (const address of this.wanted.keys()) {
      const svg = this.earlier(address);
      if (svg !== null) this.drawn.set(address, svg);
    }
    const due = [...this.wanted].filter(([address]) => !this.drawn.has(address));
    const renderings = await this.renderer.renderEach(due.map(([, diagram]) => diagram));
    for (const [index, [address, { name }]] of due.entries()) {
      const rendering = itemAt(renderings, index);
      if ('svg' in rendering) this.drawn.set(address, rendering.svg);
      else this.failures.push(new RenderError(name, rendering.error));
    }
  }
}
