import { markup } from '../../markdown/Html.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import type { Plate } from '../Plate.js';

/** One diagram in the window, beside the list of its sheets. */
export function diagramPage(context: PageContext, plate: Plate): Page {
  const { title } = plate;
  const whole = [...context.site.plates.values()].find(({ sheets }) => sheets?.includes(plate)) ?? plate;
  const links = (whole.sheets ? [whole, ...whole.sheets] : []).map(
    (sheet) =>
      markup`<a href="${context.toPlate(sheet)}" aria-current="${sheet === plate ? 'page' : 'false'}">${sheet.title}</a>`,
  );
  const mark = context.markOf(plate.language ?? null);
  const body = markup`<header><h1>${title}</h1><div ${mark}></div></header>
    ${figure(context, picture(context, plate), Object.keys(plate.boxes).length > 0 ? context.messages.openAClass : '')}
    ${links.length > 0 ? markup`<nav>${links}</nav>` : ''}`;
  return { title, kind: 'sheet', body };
}
