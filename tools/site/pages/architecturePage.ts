import { markup } from '../../markdown/Html.js';
import { layerOf } from '../../uml/Scope.js';
import type { Page } from '../parts/frame.js';
import { captionOf, figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import { sketchOf } from '../parts/sketch.js';
import type { SiteGame } from '../Site.js';

export function architecturePage(context: PageContext, game: SiteGame): Page {
  const { messages, site } = context;
  const diagrams = site.handbook.diagrams.filter((diagram) => diagram.game === game.name);
  const layers = Object.entries(messages.layers)
    .filter(([layer]) => site.handbook.model.files.some(({ path }) => layerOf(path) === layer))
    .map(([layer, job]) => markup`<p><code>${layer}</code> ${job}</p>`);
  const others = diagrams
    .filter(({ kind }) => kind === 'classes' || kind === 'states')
    .map((diagram) => markup`<a href="${context.toDiagram(diagram)}">${context.plateOf(diagram).title}</a>`);
  const overviews = diagrams.filter(({ kind }) => kind === 'overview');
  const body = markup`<aside>
      <h1>${messages.sections.architecture}</h1>
      ${layers}
      <h2>${messages.allDiagrams}</h2>
      <nav class="chips">${others}</nav>
    </aside>
    ${overviews.map((diagram) => figure(context, picture(context, sketchOf(diagram)), captionOf(context, diagram)))}`;
  return { title: messages.sections.architecture, kind: 'architecture', body };
}
