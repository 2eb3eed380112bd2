import { posix } from 'node:path';
import { groupBy } from '../../../read/groupBy.js';
import { markup } from '../../markdown/Html.js';
import type { PageContext } from '../PageContext.js';
import type { Page } from '../parts/frame.js';

/** Every source and test, by folder. */
export function codePage(context: PageContext): Page {
  const { code, files } = context.site;
  const paths = [...code.scope.model.files.map(({ path }) => path).sort(), ...files.tests].filter((path) =>
    files.has(path),
  );
  const folders = [...groupBy(paths, (path) => posix.dirname(path))].map(([folder, own]) => {
    const links = own.map((path) => markup`<a href="${context.toFile(path)}">${posix.basename(path)}</a>`);
    return markup`<h2>${folder}</h2><nav class="chips">${links}</nav>`;
  });
  const title = context.messages.sections.code;
  return { title, kind: 'files', body: markup`<h1>${title}</h1>${folders}` };
}
