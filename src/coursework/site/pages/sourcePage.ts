import { posix } from 'node:path';
import { patternTitle } from '../../guide/patternTable.js';
import { markup } from '../../markdown/Html.js';
import { fileListing } from '../parts/codePane.js';
import type { Page } from '../parts/frame.js';
import type { Place } from '../Place.js';

export function sourcePage(place: Place, path: string): Page {
  const roles = place.site.handbook.model.types
    .filter(({ file }) => `src/${file}` === path)
    .flatMap((type) => type.roles)
    .map(({ pattern, role }) => markup`<span class="role">${patternTitle(pattern)} · ${role}</span>`);
  const title = posix.basename(path);
  const body = markup`<header><h1>${title}</h1><p>${path}</p>${roles}</header>${fileListing(place, path)}`;
  return { title, kind: 'source', body };
}
