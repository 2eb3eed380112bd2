import { Html, markup } from '../markdown/Html.js';
import { renderMarkdown } from '../markdown/renderMarkdown.js';
import type { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import { frenchTypography } from '../markdown/frenchTypography.js';
import { PRINT_STYLE } from './printStyle.js';
import { ReportFigures } from './ReportFigures.js';

/** `refused` has what PlantUML said of each diagram that it could not draw, by its path. */
export type ReportPage = Readonly<{ page: Html; refused: ReadonlyMap<string, string> }>;

/** A report as one page to print, which needs no other file: title, contents, text, then the large diagrams. */
export async function reportPage(
  report: string,
  files: ReadonlyMap<string, Buffer>,
  renderer: SvgRenderer,
): Promise<ReportPage> {
  const figures = new ReportFigures(report, files, renderer);
  const { title, headings, body } = await renderMarkdown(String(files.get(report)), figures);
  const appendices = figures.appendices();
  const chapters = headings.filter(({ depth }) => depth === 2).map(({ id, text }) => ({ id, title: text }));
  // The sheets have their list in the text, and would push the authors off the first page.
  const entries = [...chapters, ...appendices.filter(({ isSheet }) => !isSheet)].map(
    (part) => markup`<li><a href="#${part.id}">${part.title}</a></li>`,
  );
  const contents = markup`<nav><strong>Sommaire</strong><ul>${entries}</ul></nav>`;
  const text = Html.trusted(body.markup.replace('</h1>', (end) => end + contents.markup));
  const page = frenchTypography(markup`<!doctype html>
    <html lang="fr">
      <head><meta charset="utf-8"><title>${title}</title><style>${Html.trusted(PRINT_STYLE)}</style></head>
      <body><main>${text}</main>${appendices.map((appendix) => appendix.page)}</body>
    </html>`);
  return { page, refused: figures.refused };
}
