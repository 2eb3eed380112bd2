import { posix } from 'node:path';
import { patternTitle } from '../../../find/patterns/patternTable.js';
import { languageOf } from '../../../read/markdown/languageOf.js';
import { markup } from '../../markdown/Html.js';
import { sectionAddress } from '../addresses.js';
import type { PageContext } from '../PageContext.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';

export async function homePage(context: PageContext): Promise<Page> {
  const { messages, site } = context;
  const { title, guide, code, files } = site;
  const { model } = code.scope;
  const layers = site.diagrams.filter(({ kind }) => kind === 'layers');
  const reports = files
    .list('rapports', '.md')
    .filter((path) => path !== site.report)
    .map((path) => markup`<a href="${context.toFile(path)}">${posix.basename(path, '.md')}</a>`);
  const patterns = site.chapters.map(({ pattern }) => patternTitle(pattern)).join(' · ');
  const body = markup`<div>
      <h1>${title}</h1>
      <div class="tagline" ${context.markOf(languageOf(guide.summary))}>${await context.prose(guide.summary)}</div>
      <p>${messages.introduction}</p>
      <div class="cards">
        <a class="card" href="${context.to(sectionAddress('architecture'))}">
          <strong>${messages.size(model.types.length, model.files.length)}</strong><span>${patterns}</span>
        </a>
      </div>
      ${reports.length > 0 ? markup`<h2>${messages.otherReports}</h2><nav class="chips">${reports}</nav>` : ''}
      <p class="hint">${messages.keys}</p>
    </div>
    ${layers.map((diagram) => figure(context, picture(context, diagram), messages.diagrams.layers))}`;
  return { title, kind: 'home', body };
}
