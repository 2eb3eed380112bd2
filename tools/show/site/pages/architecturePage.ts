import { layerOf } from '../../../find/Scope.js';
import { groupBy } from '../../../read/groupBy.js';
import { languageOf } from '../../../read/markdown/languageOf.js';
import { type Html, markup } from '../../markdown/Html.js';
import type { PageContext } from '../PageContext.js';
import type { Page } from '../parts/frame.js';
import { captionOf, figure, picture } from '../parts/picture.js';
import { sketchOf } from '../parts/sketch.js';

export async function architecturePage(context: PageContext): Promise<Page> {
  const { messages, site } = context;
  const { architecture } = site.guide;
  const plates = site.diagrams
    .filter(({ kind }) => kind === 'classes' || kind === 'states')
    .map((each) => context.plateOf(each));
  const drawn = site.diagram === null ? null : context.plateAt(site.diagram);
  const all = drawn === null || plates.includes(drawn) ? plates : [...plates, drawn];
  const links = all.map((plate) => markup`<a href="${context.toPlate(plate)}">${plate.title}</a>`);
  const overviews = site.diagrams.filter(({ kind }) => kind === 'overview');
  const body = markup`<aside>
      <h1>${messages.sections.architecture}</h1>
      <div ${context.markOf(languageOf(architecture))}>${architecture === '' ? packages(context) : await context.prose(architecture)}</div>
      <h2>${messages.allDiagrams}</h2>
      <nav class="chips">${links}</nav>
    </aside>
    ${overviews.map((diagram) => figure(context, picture(context, sketchOf(diagram)), captionOf(context, diagram)))}`;
  return { title: messages.sections.architecture, kind: 'architecture', body };
}

/** What a package is for, only its author can say. */
function packages({ site, messages }: PageContext): Html[] {
  const named = site.drawnModel.types.filter(({ file }) => layerOf(file) !== '');
  return [...groupBy(named, ({ file }) => layerOf(file))].map(
    ([folder, types]) => markup`<p><code>${folder}</code> ${messages.types(types.length)}</p>`,
  );
}
