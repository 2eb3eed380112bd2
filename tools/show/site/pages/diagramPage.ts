import { markup } from '../../markdown/Html.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import type { Plate } from '../Plate.js';

/** One diagram in the window, beside the list of its sheets. */
export function diagramPage(context: PageContext, plate: Plate): Page {
  const { title, sheets = [] } = plate;
  const links = sheets.map((sheet) => markup`<a href="${context.toPlate(sheet)}">${sheet.title}</a>`);
  const body = markup`<h1>${title}</h1>
    ${figure(context, picture(context, plate), `${title} · ${context.messages.openAClass}`)}
    ${links.length > 0 ? markup`<nav>${links}</nav>` : ''}`;
  return { title, kind: 'sheet', body };
}
