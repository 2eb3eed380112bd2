import { languageOf } from '../../../read/markdown/languageOf.js';
import { pathFrom } from '../../../read/markdown/references.js';
import { frenchTypography } from '../../markdown/frenchTypography.js';
import { Html, markup } from '../../markdown/Html.js';
import { renderMarkdown } from '../../markdown/renderMarkdown.js';
import type { PageContext } from '../PageContext.js';
import type { Page } from '../parts/frame.js';
import { legiblePicture, picture, type Room } from '../parts/picture.js';
import type { Plate } from '../Plate.js';

const COLUMN: Room = { width: 975, height: Infinity };

/** A report, or any other Markdown, with its diagrams. Its links stay inside the site. */
export async function documentPage(context: PageContext, path: string): Promise<Page> {
  const { files, language } = context.site;
  const isForeign = (file: string): boolean =>
    file.endsWith('.md') && (languageOf(files.text(file)) ?? language) !== language;
  const foreign = new Set<string>();
  const { title, headings, body } = await renderMarkdown(files.text(path), {
    address: (link) => {
      const file = pathFrom(path, link);
      const plate = context.plateAt(file);
      if (plate) return context.toPlate(plate);
      if (!files.has(file)) return null;
      if (isForeign(file)) foreign.add(context.toFile(file));
      return context.toFile(file);
    },
    pictures: (links) => {
      const drawn = links.flatMap((link): [string, string][] => {
        const plate = context.plateAt(pathFrom(path, link));
        // A complete diagram cannot be read at the width of a page: its link leads to it.
        return plate && !plate.sheets ? [[link, inColumn(context, plate)]] : [];
      });
      return Promise.resolve(new Map(drawn));
    },
    definition: (word) => context.toDefinition(word),
  });
  const marked = body.markup.replace(/<a href="([^"#]*)[^"]*"/g, (link, address: string) =>
    foreign.has(address)
      ? markup`${Html.trusted(link)} data-note="${context.messages.foreign}"`.markup
      : link,
  );
  const contents = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => markup`<a href="#${id}">${text}</a>`);
  return {
    title: title || path,
    kind: 'document',
    body: markup`<nav aria-label="${context.messages.contents}">${contents}</nav>
      <article ${context.markOf(languageOf(files.text(path)))}>${frenchTypography(Html.trusted(marked))}</article>`,
  };
}

/** Only a generated diagram has a sketch. */
function inColumn(context: PageContext, plate: Plate): string {
  const diagram = context.site.diagrams.find((each) => each.name === plate.name && each.kind !== 'classes');
  return diagram ? legiblePicture(context, diagram, [COLUMN]) : picture(context, plate);
}
