import { fingerprintOf } from '../uml/files/stamp.js';
import type { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import type { Plate } from './Plate.js';
import type { SiteFolder } from './SiteFolder.js';

type Drawable = Pick<Plate, 'name' | 'text'>;

/** The SVG of each diagram that a page has asked for. One whose text has not changed comes from the earlier site. */
export class Pictures {
  /** By the address at which the site keeps each for the next build. */
  public readonly drawn = new Map<string, string>();
  private readonly wanted = new Map<string, Drawable>();

  public constructor(
    private readonly renderer: Pick<SvgRenderer, 'render'>,
    private readonly earlier: Pick<SiteFolder, 'read'>,
  ) {}

  /** Empty until `draw` has run. A page has a heading of its own, so the diagram's is left out. */
  public of(diagram: Drawable): string {
    const text = diagram.text.replace(/^title .*\n/m, '');
    const address = `pictures/${fingerprintOf(text)}.svg`;
    this.wanted.set(address, { name: diagram.name, text });
    return this.drawn.get(address) ?? '';
  }

  public async draw(): Promise<void> {
    for (const [address, svg] of this.earlier.read([...this.wanted.keys()])) this.drawn.set(address, svg);
    const due = [...this.wanted].filter(([address]) => !this.drawn.has(address));
    const svgs = await this.renderer.render(due.map(([, diagram]) => diagram));
    for (const [index, [address]] of due.entries()) this.drawn.set(address, svgs[index] ?? '');
  }
}
