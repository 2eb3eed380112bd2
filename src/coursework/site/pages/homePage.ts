import { posix } from 'node:path';
import { patternTitle } from '../../guide/patternTable.js';
import { type Html, markup } from '../../markdown/Html.js';
import { roomAddress } from '../addresses.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { Place } from '../Place.js';
import type { Wing } from '../Site.js';

export function homePage(place: Place): Page {
  const { messages, site } = place;
  const title = site.wings[0]?.title ?? messages.name;
  const layers = site.handbook.diagrams.filter(({ kind }) => kind === 'layers');
  const reports = site.handbook.files
    .list('rapports', '.md')
    .filter((path) => !site.wings.some(({ report }) => report === path))
    .map((path) => markup`<a href="${place.toFile(path)}">${posix.basename(path, '.md')}</a>`);
  const body = markup`<div>
      <h1>${title}</h1>
      <p class="tagline">${messages.tagline}</p>
      <p>${messages.introduction}</p>
      <div class="cards">${site.wings.map((wing) => card(place, wing))}</div>
      ${reports.length > 0 ? markup`<h2>${messages.otherReports}</h2><nav class="chips">${reports}</nav>` : ''}
      <p class="hint">${messages.keys}</p>
    </div>
    ${layers.map((diagram) => figure(place, picture(place, diagram), messages.diagrams.layers))}`;
  return { title, kind: 'home', body };
}

function card(place: Place, wing: Wing): Html {
  const patterns = wing.chapters.map(({ pattern }) => patternTitle(pattern)).join(' · ');
  return markup`<a class="card" href="${place.to(roomAddress(wing, 'architecture'))}">
    <strong>${wing.title}</strong><span>${patterns}</span>
  </a>`;
}
