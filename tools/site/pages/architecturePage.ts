import { GUIDE_MESSAGES, intentOf } from '../../guide/GuideMessages.js';
import { patternTitle } from '../../guide/patternTable.js';
import { markup } from '../../markdown/Html.js';
import { patternAddress } from '../addresses.js';
import type { Page } from '../parts/frame.js';
import { captionOf, figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import { sketchOf } from '../parts/sketch.js';
import type { SiteGame } from '../Site.js';
import { diagramTitle } from './diagramPage.js';

export function architecturePage(context: PageContext, game: SiteGame): Page {
  const { messages, site } = context;
  const diagrams = site.handbook.diagrams.filter((diagram) => diagram.game === game.name);
  const layers = Object.entries(messages.layers).map(
    ([layer, job]) => markup`<dt><code>${layer}</code></dt><dd>${job}</dd>`,
  );
  const patterns = game.chapters.map(({ pattern }) => {
    const intent = intentOf(pattern, GUIDE_MESSAGES[site.language]);
    return markup`<a href="${context.to(patternAddress(game, pattern))}" title="${intent}">${patternTitle(pattern)}</a>`;
  });
  const others = diagrams.map((diagram) => {
    const address = diagram.kind === 'pattern' ? null : context.toDiagram(diagram);
    return address === null ? '' : markup`<a href="${address}">${diagramTitle(context, diagram)}</a>`;
  });
  const overviews = diagrams.filter(({ kind }) => kind === 'overview');
  const body = markup`<aside>
      <h1>${messages.sections.architecture}</h1>
      <dl>${layers}</dl>
      <h2>${messages.sections.patterns}</h2>
      <nav class="chips">${patterns}</nav>
      <h2>${messages.allDiagrams}</h2>
      <nav class="chips">${others}</nav>
    </aside>
    ${overviews.map((diagram) => figure(context, picture(context, sketchOf(diagram)), captionOf(context, diagram)))}`;
  return { title: messages.sections.architecture, kind: 'architecture', body };
}
