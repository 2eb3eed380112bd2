import type { Chapter } from '../../../find/patterns/Chapter.js';
import { patternTitle } from '../../../find/patterns/patternTable.js';
import type { Participant } from '../../../find/patterns/ProjectCode.js';
import { languageOf } from '../../../read/markdown/languageOf.js';
import { type Html, markup } from '../../markdown/Html.js';
import { GUIDE_MESSAGES, intentOf } from '../../text/GuideMessages.js';
import type { PageContext } from '../PageContext.js';
import { codePane } from '../parts/codePane.js';
import { claimMark, findingsPart } from '../parts/findingsPart.js';
import { type Page, patternTabs } from '../parts/frame.js';
import { captionOf, figure, legiblePicture, type Room } from '../parts/picture.js';

/** Beside the reasons or, for a wide diagram, above them. */
const ROOMS: readonly Room[] = [
  { width: 720, height: 530 },
  { width: 1220, height: 320 },
];

/** Two steps fill the window in turn: the diagram and the reasons, then the code. The participants are below. */
export async function patternPage(context: PageContext, chapter: Chapter): Promise<Page> {
  const { pattern, participants, parts, excerpt, test } = chapter;
  const guide = GUIDE_MESSAGES[context.site.language];
  const diagram = context.site.diagrams.find((each) => each.pattern === pattern);
  const svg = diagram ? legiblePicture(context, diagram, ROOMS) : '';
  const reasons: Html[] = [];
  for (const { heading, text } of parts)
    reasons.push(
      markup`<section>${heading === '' ? '' : markup`<h2>${heading}</h2>`}${await context.prose(text)}</section>`,
    );
  const mark = context.markOf(languageOf(parts.map(({ text }) => text).join(' ')));
  const rows = await Promise.all(participants.map((participant) => row(context, participant)));
  const named = test && { ...test, name: guide.headings.test };
  const code = [excerpt, named].flatMap((passage) => (passage ? [codePane(context, passage)] : []));
  const title = patternTitle(pattern);
  const body = markup`<header><h1>${title}</h1><p>${intentOf(pattern, guide)}${claimMark(context, chapter)}</p></header>
    <section data-step class="stage">
      ${diagram ? figure(context, svg, captionOf(context, diagram)) : ''}
      ${reasons.length > 0 ? markup`<div class="reasons" ${mark}>${reasons}</div>` : ''}
    </section>
    ${code.length > 0 ? markup`<section data-step class="proof" hidden>${code}</section>` : ''}
    ${patternTabs(context)}
    <h2>${guide.headings.participants}</h2>
    <table>${rows}</table>
    ${await findingsPart(context, chapter.findings)}`;
  return { title, kind: 'pattern', body };
}

/** The sentence is the class's comment: it is set as a quotation from the code. */
async function row(context: PageContext, { type, role, sentence }: Participant): Promise<Html> {
  const comment = markup`<td><blockquote lang="${languageOf(sentence) ?? ''}">${await context.prose(sentence)}</blockquote></td>`;
  return markup`<tr>
    <th scope="row">${role}</th>
    <td><a href="${context.toType(type)}"><code>${type.name}</code></a></td>
    ${sentence === '' ? '' : comment}
  </tr>`;
}
