import { decodeText } from '../../../src/storage/core/decodeText.js';
import { rewrite } from '../../read/markdown/mentions.js';
import { pathFrom } from '../../read/markdown/references.js';
import { PLANTUML } from '../../read/project/sortFiles.js';
import { Week } from '../../read/project/Week.js';
import { stampOf } from '../../read/stamp.js';
import { textOfBytes } from '../../read/textOfBytes.js';
import { type Html, markup } from '../markdown/Html.js';
import type { MarkdownLinks } from '../markdown/MarkdownLinks.js';
import type { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import { Figure } from './Figure.js';

export type Appendix = Readonly<{ id: string; title: string; page: Html; isSheet: boolean }>;

const BITMAP = /\.(png|jpe?g|gif|webp)$/i;

/** Brings the diagrams and pictures of a report into its page, since a PDF has no files beside it. */
export class ReportFigures implements MarkdownLinks {
  public readonly refused = new Map<string, string>();
  private readonly byPath = new Map<string, Figure>();
  private readonly large: Figure[] = [];
  private readonly sheets: Figure[] = [];

  public constructor(
    private readonly report: string,
    private readonly files: ReadonlyMap<string, Buffer>,
    private readonly renderer: SvgRenderer,
  ) {}

  public address(path: string): string | null {
    const figure = this.byPath.get(path);
    if (figure !== undefined) return `#${figure.id}`;
    const [, format] = BITMAP.exec(path) ?? [];
    const bytes = this.files.get(this.fileAt(path));
    return format && bytes ? `data:image/${format.toLowerCase()};base64,${bytes.toString('base64')}` : null;
  }

  public async pictures(paths: readonly string[]): Promise<ReadonlyMap<string, string>> {
    // A report may both show a diagram's picture and link to its text: that is one figure.
    const bySvg = new Map<string, Figure>();
    for (const [path, svg] of await this.svgsOf(paths.filter((path) => this.isPrinted(this.fileAt(path))))) {
      const figure = bySvg.get(svg) ?? new Figure(`figure-${bySvg.size + 1}`, this.captionOf(path), svg);
      if (this.isSheet(path)) this.sheets.push(figure);
      else if (!bySvg.has(svg) && !figure.fitsInText) this.large.push(figure);
      bySvg.set(svg, figure);
      this.byPath.set(path, figure);
    }
    const announced = [...this.byPath].filter(([path]) => !this.isSheet(path));
    return new Map(announced.map(([path, figure]) => [path, this.inText(figure).markup]));
  }

  public appendices(): Appendix[] {
    const numbered = this.large.map((figure, position) => {
      const title = `Annexe ${position + 1} : ${figure.caption}`;
      return { id: figure.id, title, page: figure.onItsPage(title), isSheet: false };
    });
    const sheets = this.sheets.map((sheet) => {
      return { id: sheet.id, title: sheet.caption, page: sheet.onItsPage(sheet.caption), isSheet: true };
    });
    return [...numbered, ...sheets];
  }

  /** Even the small ones go to the appendix, where they follow each other in order. */
  private isSheet(path: string): boolean {
    const file = this.fileAt(path);
    const week = Week.ofFile(file);
    return week !== null && file.startsWith(week.sheets);
  }

  /** Sheets stand in for the whole generated diagram, which no printer could take. */
  private isPrinted(file: string): boolean {
    const week = Week.ofFile(this.report);
    if (week === null || !this.files.has(file)) return this.files.has(file);
    const isWhole =
      file === week.diagram || stampOf(textOfBytes(this.files.get(file))).path === 'classes.puml';
    return !isWhole || !textOfBytes(this.files.get(this.report)).includes(`${week.sheets}/`);
  }

  private inText(figure: Figure): Html {
    if (figure.fitsInText) return figure.inText();
    const number = this.large.indexOf(figure) + 1;
    return markup`<a class="see-appendix" href="#${figure.id}">Voir l’annexe ${number} :</a>`;
  }

  /** The words of the first link to a figure or, if it has none, the figure's path. */
  private captionOf(path: string): string {
    const file = this.fileAt(path);
    const labels: string[] = [];
    rewrite(textOfBytes(this.files.get(this.report)), this.report, {
      link: (link) => {
        if (link.path === file && link.label !== '') labels.push(link.label);
        return link.text;
      },
    });
    return labels[0]?.replaceAll('`', '') ?? file;
  }

  private async svgsOf(paths: readonly string[]): Promise<[string, string][]> {
    const sources = paths.map((path) => ({ path, name: this.fileAt(path), text: this.textAt(path) }));
    const diagrams = sources.filter(({ path }) => PLANTUML.test(path));
    const drawn = await this.renderer.renderEach(diagrams);
    return sources.flatMap((source): [string, string][] => {
      const rendering = drawn[diagrams.indexOf(source)] ?? { svg: source.text };
      if ('svg' in rendering) return [[source.path, rendering.svg.replace(/^<!--.*?-->/, '').trim()]];
      this.refused.set(source.name, rendering.error);
      return [];
    });
  }

  private textAt(path: string): string {
    return decodeText(this.files.get(this.fileAt(path)) ?? Buffer.alloc(0)).replaceAll('\r\n', '\n');
  }

  private fileAt(path: string): string {
    return pathFrom(this.report, path);
  }
}
