import { type Html, markup } from '../../markdown/Html.js';

/** In CSS pixels, of which an inch has 96. */
type Size = Readonly<{ width: number; height: number }>;

const TEXT_AREA: Size = { width: 700, height: 900 };
const A4_LANDSCAPE: Size = { width: 1123, height: 794 };

/** What an appendix keeps free for its margins and its title. */
const BORDER: Size = { width: 100, height: 190 };

/** PDF readers show no page beyond 200 inches. */
const LONGEST_SIDE = 18_000;

/** A diagram's letters are of about 8 points at the usual scale, and of 6 at the smallest that can be read. */
const USUAL_SCALE = 0.65;
const LEGIBLE_SCALE = 0.5;

/** A diagram in the PDF. It stands in the text if it can be read there, and else on a page of its own size. */
export class Figure {
  public readonly fitsInText: boolean;
  private readonly size: Size;

  public constructor(
    public readonly id: string,
    public readonly caption: string,
    private readonly svg: string,
  ) {
    const [, width, height] = /<svg[^>]*viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
    this.size = width === undefined ? TEXT_AREA : { width: Number(width), height: Number(height) };
    this.fitsInText = this.scaleIn(TEXT_AREA) >= LEGIBLE_SCALE;
  }

  public inText(): Html {
    return markup`<div id="${this.id}">${this.image(Math.min(USUAL_SCALE, this.scaleIn(TEXT_AREA)))}</div>`;
  }

  /** The page is an A4 if that is enough, so that it can be printed on paper. */
  public onItsPage(title: string): Html {
    const onA4 = this.scaleIn({
      width: A4_LANDSCAPE.width - BORDER.width,
      height: A4_LANDSCAPE.height - BORDER.height,
    });
    const largest =
      onA4 >= LEGIBLE_SCALE ? onA4 : this.scaleIn({ width: LONGEST_SIDE, height: LONGEST_SIDE });
    const scale = Math.min(USUAL_SCALE, largest);
    const width = Math.max(A4_LANDSCAPE.width, Math.floor(this.size.width * scale) + BORDER.width);
    const height = Math.max(A4_LANDSCAPE.height, Math.floor(this.size.height * scale) + BORDER.height);
    return markup`<style>@page ${this.id} { size: ${width}px ${height}px; margin: 48px 48px 64px; }</style>
      <section class="appendix" style="page: ${this.id}">
        <h2 id="${this.id}">${title}</h2>${this.image(scale)}
      </section>`;
  }

  /** As an image, an SVG runs nothing and fetches nothing. Its text is still printed as text. */
  private image(scale: number): Html {
    const source = `data:image/svg+xml;base64,${Buffer.from(this.svg).toString('base64')}`;
    return markup`<img src="${source}" alt="${this.caption}" width="${Math.floor(this.size.width * scale)}">`;
  }

  private scaleIn(area: Size): number {
    return Math.min(area.width / this.size.width, area.height / this.size.height);
  }
}
