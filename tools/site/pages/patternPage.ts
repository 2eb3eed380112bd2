import type { Chapter } from '../../guide/Chapter.js';
import type { Participant } from '../../guide/GameCode.js';
import { GUIDE_MESSAGES, intentOf } from '../../guide/GuideMessages.js';
import { diagramOf } from '../../guide/Handbook.js';
import { patternTitle } from '../../guide/patternTable.js';
import { type Html, markup } from '../../markdown/Html.js';
import { codePane } from '../parts/codePane.js';
import { type Page, patternTabs } from '../parts/frame.js';
import { captionOf, figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';
import { isCrowded, sketchOf } from '../parts/sketch.js';
import type { SiteGame } from '../Site.js';

const ARGUMENT = ['problem', 'answer', 'cost'] as const;

/** Two steps fill the window in turn: the diagram and the reasons, then the code. The participants are below. */
export async function patternPage(context: PageContext, game: SiteGame, chapter: Chapter): Promise<Page> {
  const { pattern, participants, prose, excerpt, test } = chapter;
  const guide = GUIDE_MESSAGES[context.site.language];
  const diagram = diagramOf(pattern, game.name, context.site.handbook);
  const svg = diagram ? picture(context, isCrowded(diagram) ? sketchOf(diagram) : diagram) : '';
  const words = prose?.[context.site.language];
  const reasons: Html[] = [];
  for (const part of words ? ARGUMENT : []) {
    const text = await context.prose(words?.[part] ?? '');
    reasons.push(markup`<section><h2>${guide.headings[part]}</h2>${text}</section>`);
  }
  const rows = await Promise.all(participants.map((participant) => row(context, participant)));
  const named = test && { ...test, name: guide.headings.test };
  const code = [excerpt, named].flatMap((passage) => (passage ? [codePane(context, passage)] : []));
  const title = patternTitle(pattern);
  const body = markup`<header><h1>${title}</h1><p>${intentOf(pattern, guide)}</p></header>
    <section data-step class="stage">
      ${diagram ? figure(context, svg, captionOf(context, diagram)) : ''}
      <div class="reasons">${reasons}</div>
    </section>
    ${code.length > 0 ? markup`<section data-step class="proof" hidden>${code}</section>` : ''}
    ${patternTabs(context, game)}
    <h2>${guide.headings.participants}</h2>
    <table>${rows}</table>`;
  return { title, kind: 'pattern', body };
}

/** The sentence is the class's comment, and so in English: it is set as a quotation from the code. */
async function row(context: PageContext, { type, role, sentence }: Participant): Promise<Html> {
  return markup`<tr>
    <th scope="row">${role}</th>
    <td><a href="${context.toType(type)}"><code>${type.name}</code></a></td>
    <td><blockquote lang="en">${await context.prose(sentence)}</blockquote></td>
  </tr>`;
}
