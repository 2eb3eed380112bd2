import { posix } from 'node:path';
import { patternTitle } from '../../guide/patternTable.js';
import { type Html, markup } from '../../markdown/Html.js';
import { sectionAddress } from '../addresses.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import type { SiteGame } from '../Site.js';

export function homePage(context: PageContext): Page {
  const { messages, site } = context;
  const title = site.games[0]?.title ?? messages.name;
  const layers = site.handbook.diagrams.filter(({ kind }) => kind === 'layers');
  const reports = site.handbook.files
    .list('rapports', '.md')
    .filter((path) => site.handbook.files.has(path) && !site.games.some(({ report }) => report === path))
    .map((path) => markup`<a href="${context.toFile(path)}">${posix.basename(path, '.md')}</a>`);
  const body = markup`<div>
      <h1>${title}</h1>
      <p class="tagline">${site.games[0]?.summary ?? messages.tagline}</p>
      <p>${messages.introduction}</p>
      <div class="cards">${site.games.map((game) => card(context, game))}</div>
      ${reports.length > 0 ? markup`<h2>${messages.otherReports}</h2><nav class="chips">${reports}</nav>` : ''}
      <p class="hint">${messages.keys}</p>
    </div>
    ${layers.map((diagram) => figure(context, picture(context, diagram), messages.diagrams.layers))}`;
  return { title, kind: 'home', body };
}

function card(context: PageContext, game: SiteGame): Html {
  const patterns = game.chapters.map(({ pattern }) => patternTitle(pattern)).join(' · ');
  return markup`<a class="card" href="${context.to(sectionAddress(game, 'architecture'))}">
    <strong>${game.title}</strong><span>${patterns}</span>
  </a>`;
}
