import { posix } from 'node:path';
import { markup } from '../../markdown/Html.js';
import { renderMarkdown } from '../../markdown/renderMarkdown.js';
import { frenchTypography } from '../../markdown/frenchTypography.js';
import { IMAGE_FOLDER, imageNameOf } from '../../projectLayout.js';
import type { Diagram } from '../../uml/Diagram.js';
import type { Page } from '../parts/frame.js';
import { picture } from '../parts/picture.js';
import { isShowable, type PageContext } from '../PageContext.js';

/** A report, or a page of the manual, with its diagrams. Its links stay inside the site. */
export async function documentPage(context: PageContext, path: string): Promise<Page> {
  const { files, diagrams } = context.site.handbook;
  const fromRoot = (link: string): string => posix.join(posix.dirname(path), link);
  const diagramAt = (link: string): Diagram | undefined =>
    diagrams.find(({ name }) => filesOf(name).includes(fromRoot(link)));

  const { title, headings, body } = await renderMarkdown(files.text(path), {
    address: (link) => {
      const [diagram, file] = [diagramAt(link), fromRoot(link)];
      if (diagram) return context.toDiagram(diagram);
      return isShowable(file) && files.has(file) ? context.toFile(file) : null;
    },
    pictures: (links) => {
      const drawn = links.flatMap((link): [string, string][] => {
        const diagram = diagramAt(link);
        // A complete diagram cannot be read at the width of a page: its link leads to it.
        return diagram && diagram.kind !== 'classes' ? [[link, picture(context, diagram)]] : [];
      });
      return Promise.resolve(new Map(drawn));
    },
    definition: (word) => context.toDefinition(word),
  });
  const contents = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => markup`<a href="#${id}">${text}</a>`);
  return {
    title: title || path,
    kind: 'document',
    body: markup`<nav aria-label="${context.messages.contents}">${contents}</nav><article>${frenchTypography(body)}</article>`,
  };
}

/** The files through which a page may name a diagram. */
function filesOf(name: string): string[] {
  return [`uml/${name}.puml`, `uml/${name}.svg`, `${IMAGE_FOLDER}/${imageNameOf(name)}`];
}
