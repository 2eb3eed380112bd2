import { posix } from 'node:path';
import { patternTitle } from '../../../find/patterns/patternTable.js';
import { markup } from '../../markdown/Html.js';
import { fileListing } from '../parts/codePane.js';
import type { Page } from '../parts/frame.js';
import type { PageContext } from '../PageContext.js';

export function sourcePage(context: PageContext, path: string): Page {
  const roles = context.site.code.scope.model.types
    .filter(({ file }) => file === path)
    .flatMap((type) => type.roles)
    .map(({ pattern, role }) => markup`<span class="role">${patternTitle(pattern)} · ${role}</span>`);
  const title = posix.basename(path);
  const body = markup`<header><h1>${title}</h1><p>${path}</p>${roles}</header>${fileListing(context, path)}`;
  return { title, kind: 'source', body };
}
