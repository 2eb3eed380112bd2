import { posix } from 'node:path';
import type { Language } from '../../../src/view/core/Language.js';
import { Html, markup } from '../../markdown/Html.js';
import { renderMarkdown } from '../../markdown/renderMarkdown.js';
import { frenchTypography } from '../../markdown/frenchTypography.js';
import { IMAGE_FOLDER, imageNameOf } from '../../projectLayout.js';
import type { Page } from '../parts/frame.js';
import { picture } from '../parts/picture.js';
import { isShowable, type PageContext } from '../PageContext.js';
import type { Plate } from '../Plate.js';

/** A report, or a page of the manual, with its diagrams. Its links stay inside the site. */
export async function documentPage(context: PageContext, path: string): Promise<Page> {
  const { handbook, language } = context.site;
  const { files, diagrams } = handbook;
  const fromRoot = (link: string): string => posix.join(posix.dirname(path), link);
  const isThere = (file: string): boolean => isShowable(file) && files.has(file);
  const plateAt = (file: string): Plate | null => {
    const diagram = diagrams.find(({ name }) => filesOf(name).includes(file));
    if (diagram) return context.plateOf(diagram);
    if (!file.endsWith('.puml') || !isThere(file)) return null;
    const [name, text] = [file.replace(/\.puml$/, ''), files.text(file)];
    const title = /^title (.+)/m.exec(text)?.[1] ?? name;
    return { name, text, title, game: context.game?.name ?? null, boxes: {} };
  };

  const foreign = new Set<string>();
  const { title, headings, body } = await renderMarkdown(files.text(path), {
    address: (link) => {
      const [plate, file] = [plateAt(fromRoot(link)), fromRoot(link)];
      if (plate) return context.toPlate(plate);
      if (!isThere(file)) return null;
      if (file.endsWith('.md') && languageOf(file) !== language) foreign.add(context.toFile(file));
      return context.toFile(file);
    },
    pictures: (links) => {
      const drawn = links.flatMap((link): [string, string][] => {
        const plate = plateAt(fromRoot(link));
        // A complete diagram cannot be read at the width of a page: its link leads to it.
        return plate && !plate.sheets ? [[link, picture(context, plate)]] : [];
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
  const note = languageOf(path) === language ? '' : context.messages.foreign;
  const contents = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => markup`<a href="#${id}">${text}</a>`);
  return {
    title: title || path,
    kind: 'document',
    body: markup`<nav aria-label="${context.messages.contents}">${contents}</nav>
      <article lang="${languageOf(path)}" data-note="${note}">${frenchTypography(Html.trusted(marked))}</article>`,
  };
}

function languageOf(path: string): Language {
  return /^rapports\/|guide-etudiant/.test(path) ? 'fr' : 'en';
}

/** The files through which a page may name a diagram. */
function filesOf(name: string): string[] {
  return [`uml/${name}.puml`, `uml/${name}.svg`, `${IMAGE_FOLDER}/${imageNameOf(name)}`];
}
