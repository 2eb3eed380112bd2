import { GUIDE_MESSAGES, intentOf } from '../../guide/GuideMessages.js';
import { patternTitle } from '../../guide/patternTable.js';
import { markup } from '../../markdown/Html.js';
import { patternAddress } from '../addresses.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { Place } from '../Place.js';
import type { Wing } from '../Site.js';
import { diagramTitle } from './diagramPage.js';

export function architecturePage(place: Place, wing: Wing): Page {
  const { messages, site } = place;
  const diagrams = site.handbook.diagrams.filter(({ game }) => game === wing.game);
  const layers = Object.entries(messages.layers).map(
    ([layer, job]) => markup`<dt><code>${layer}</code></dt><dd>${job}</dd>`,
  );
  const patterns = wing.chapters.map(({ pattern }) => {
    const intent = intentOf(pattern, GUIDE_MESSAGES[site.language]);
    return markup`<a href="${place.to(patternAddress(wing, pattern))}" title="${intent}">${patternTitle(pattern)}</a>`;
  });
  const others = diagrams.map((diagram) => {
    const address = diagram.kind === 'pattern' ? null : place.toDiagram(diagram);
    return address === null ? '' : markup`<a href="${address}">${diagramTitle(place, diagram)}</a>`;
  });
  const overviews = diagrams.filter(({ kind }) => kind === 'overview');
  const body = markup`<aside>
      <h1>${messages.rooms.architecture}</h1>
      <dl>${layers}</dl>
      <h2>${messages.rooms.patterns}</h2>
      <nav class="chips">${patterns}</nav>
      <h2>${messages.allDiagrams}</h2>
      <nav class="chips">${others}</nav>
    </aside>
    ${overviews.map((diagram) => figure(place, picture(place, diagram), messages.clickAClass))}`;
  return { title: messages.rooms.architecture, kind: 'architecture', body };
}
