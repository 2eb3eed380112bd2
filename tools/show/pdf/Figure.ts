import { type Html, markup } from '../markdown/Html.js';

/** In CSS pixels, of which an inch has 96. */
type Size = Readonly<{ width: number; height: number }>;

const TEXT_AREA: Size = { width: 700, height: 900 };
const HALF_PAGE: Size = { width: 700, height: 400 };

/** A4 then A3, on its side then upright. */
const PAPERS: readonly Size[] = [
  { width: 1123, height: 794 },
  { width: 794, height: 1123 },
  { width: 1587, height: 1123 },
  { width: 1123, height: 1587 },
];

/** What an appendix keeps free for its margins and its title. */
const BORDER: Size = { width: 100, height: 190 };

/** PDF readers show no page beyond 200 inches. */
const LONGEST_SIDE = 18_000;

/** In pixels: the smallest letters of a diagram are printed at about 8 points, and at 7 if that saves a larger page. */
const USUAL_LETTER = 10.5;
const LEGIBLE_LETTER = 9.375;

/** Those of our diagrams. A student's are often smaller, and the tiniest are marks rather than words. */
const LETTERS = { usual: 15, tiniest: 11 };

/** A diagram in the PDF. It stands in the text if it can be read there, and else on a page of its own. */
export class Figure {
  public readonly fitsInText: boolean;
  private readonly paper: Size | undefined;
  private readonly size: Size;
  private readonly usualScale: number;
  private readonly legibleScale: number;

  public constructor(
    public readonly id: string,
    public readonly caption: string,
    private readonly svg: string,
  ) {
    const [, width, height] = /<svg[^>]*viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
    this.size = width === undefined ? TEXT_AREA : { width: Number(width), height: Number(height) };
    const letter = smallestLetterOf(svg);
    this.usualScale = USUAL_LETTER / letter;
    this.legibleScale = LEGIBLE_LETTER / letter;
    this.fitsInText = this.scaleIn(TEXT_AREA) >= this.legibleScale;
    this.paper = PAPERS.find((paper) => this.scaleOn(paper) >= this.legibleScale);
  }

  /** A tall one is kept small, or it would leave half a page blank before it. */
  public inText(): Html {
    const scale = Math.max(this.legibleScale, Math.min(this.usualScale, this.scaleIn(HALF_PAGE)));
    return markup`<div id="${this.id}">${this.image(scale)}</div>`;
  }

  /** On the smallest paper on which it can be read. Failing any, the page has the figure's own size. */
  public onItsPage(title: string): Html {
    const { width, height } = this.paper ?? this.ownPage();
    const scale = Math.min(this.usualScale, this.scaleOn({ width, height }));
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

  private ownPage(): Size {
    const side = (length: number): number => Math.min(LONGEST_SIDE, Math.ceil(length * this.usualScale));
    return { width: side(this.size.width) + BORDER.width, height: side(this.size.height) + BORDER.height };
  }

  private scaleOn({ width, height }: Size): number {
    return this.scaleIn({ width: width - BORDER.width, height: height - BORDER.height });
  }

  private scaleIn(area: Size): number {
    return Math.min(area.width / this.size.width, area.height / this.size.height);
  }
}

function smallestLetterOf(svg: string): number {
  const sizes = Array.from(svg.matchAll(/font-size="([\d.]+)"/g), ([, size]) => Number(size));
  return Math.min(LETTERS.usual, ...new Set(sizes.filter((size) => size >= LETTERS.tiniest)));
}
