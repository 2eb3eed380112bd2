import { fingerprintOf } from '../files/stamp.js';
import type { Drawable, SvgRenderer } from '../uml/svg/SvgRenderer.js';
import type { GeneratedFolder } from '../files/GeneratedFolder.js';

/** The SVG of each diagram that a page has asked for. One whose text has not changed comes from the earlier site. */
export class Pictures {
  /** By the address at which the site keeps each for the next build. */
  public readonly drawn = new Map<string, string>();
  private readonly wanted = new Map<string, Drawable>();

  public constructor(
    private readonly renderer: Pick<SvgRenderer, 'render'>,
    private readonly earlier: Pick<GeneratedFolder, 'owns' | 'text'>,
  ) {}

  /** Empty until `draw` has run. A page has a heading of its own, so the diagram's is left out. */
  public of(diagram: Drawable): string {
    const text = diagram.text.replace(/^title .*\n/m, '');
    const address = `pictures/${fingerprintOf(text)}.svg`;
    this.wanted.set(address, { name: diagram.name, text });
    return this.drawn.get(address) ?? '';
  }

  public async draw(): Promise<void> {
    for (const address of this.wanted.keys())
      if (this.earlier.owns(address)) this.drawn.set(address, this.earlier.text(address) ?? '');
    const due = [...this.wanted].filter(([address]) => !this.drawn.has(address));
    const svgs = await this.renderer.render(due.map(([, diagram]) => diagram));
    for (const [index, [address]] of due.entries()) this.drawn.set(address, svgs[index] ?? '');
  }
}
