import type { Chapter } from '../../guide/Chapter.js';
import type { Participant } from '../../guide/GameCode.js';
import { GUIDE_MESSAGES, intentOf } from '../../guide/GuideMessages.js';
import { diagramOf } from '../../guide/Handbook.js';
import { passageOf, locationOf } from '../../guide/Passage.js';
import { patternTitle } from '../../guide/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { codePane } from '../parts/codePane.js';
import { type Page, patternTabs } from '../parts/frame.js';
import { captionOf, figure, picture, sizeOf } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import { isCrowded, sketchOf } from '../parts/sketch.js';
import type { SiteGame } from '../Site.js';

const ARGUMENT = ['problem', 'answer', 'cost'] as const;

/** The diagram, the code and the reasons fill the window. The participants and the test are below. */
export async function patternPage(context: PageContext, game: SiteGame, chapter: Chapter): Promise<Page> {
  const { pattern, participants, prose, test } = chapter;
  const guide = GUIDE_MESSAGES[context.site.language];
  const diagram = diagramOf(pattern, game.name, context.site.handbook);
  const svg = diagram ? picture(context, isCrowded(diagram) ? sketchOf(diagram) : diagram) : '';
  const { width, height } = sizeOf(svg);
  const words = prose?.[context.site.language];
  const reasons: Html[] = [];
  for (const part of words ? ARGUMENT : []) {
    const text = await context.prose(words?.[part] ?? '');
    reasons.push(markup`<section><h2>${guide.headings[part]}</h2>${text}</section>`);
  }
  const rows = await Promise.all(participants.map((participant) => row(context, participant)));
  const title = patternTitle(pattern);
  const body = markup`${patternTabs(context, game)}
    <header><h1>${title}</h1><p>${intentOf(pattern, guide)}</p></header>
    <div class="stage ${width > 2 * height ? 'wide' : ''}">
      ${diagram ? figure(context, svg, captionOf(context, diagram)) : ''}
      <div class="panes" aria-live="polite">${panes(context, chapter)}</div>
      <div class="reasons">${reasons}</div>
    </div>
    <h2>${guide.headings.participants}</h2>
    <table>${rows}</table>
    ${test ? markup`<h2>${guide.headings.test}</h2>${codePane(context, test)}` : ''}`;
  return { title, kind: 'pattern', body };
}

/** The key excerpt shows first. The page's script swaps it for the participant that is clicked. */
function panes(context: PageContext, { excerpt, participants }: Chapter): Content {
  const types = [...new Set(participants.map(({ type }) => type))];
  const opening = excerpt ?? (types[0] && passageOf(types[0]));
  return [
    opening ? markup`<div data-pane="">${codePane(context, opening)}</div>` : '',
    types.map(
      (type) => markup`<div data-pane="${type.id}" hidden>${codePane(context, passageOf(type))}</div>`,
    ),
  ];
}

/** The sentence is the class's comment, and so in English: it is set as a quotation from the code. */
async function row(context: PageContext, { type, role, sentence }: Participant): Promise<Html> {
  return markup`<tr>
    <th scope="row">${role}</th>
    <td><a href="${context.toType(type)}"><code>${type.name}</code></a><small>${locationOf(passageOf(type))}</small></td>
    <td><blockquote lang="en">${await context.prose(sentence)}</blockquote></td>
  </tr>`;
}
