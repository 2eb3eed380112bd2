import type { Chapter } from '../../guide/Chapter.js';
import type { Participant } from '../../guide/GameCode.js';
import { GUIDE_MESSAGES, intentOf } from '../../guide/GuideMessages.js';
import { diagramOf } from '../../guide/Handbook.js';
import { passageOf, placeOf } from '../../guide/Passage.js';
import { patternTitle } from '../../guide/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { codePane } from '../parts/codePane.js';
import { type Page, patternTabs } from '../parts/frame.js';
import { figure, picture, sizeOf } from '../parts/picture.js';
import type { Place } from '../Place.js';
import type { Wing } from '../Site.js';

const ARGUMENT = ['problem', 'answer', 'cost'] as const;

/** The diagram, the code and the reasons fill the window. The participants and the test are below. */
export async function patternPage(place: Place, wing: Wing, chapter: Chapter): Promise<Page> {
  const { pattern, participants, prose, test } = chapter;
  const guide = GUIDE_MESSAGES[place.site.language];
  const diagram = diagramOf(pattern, wing.game, place.site.handbook);
  const svg = diagram ? picture(place, diagram) : '';
  const { width, height } = sizeOf(svg);
  const words = prose?.[place.site.language];
  const reasons: Html[] = [];
  for (const part of words ? ARGUMENT : []) {
    const text = await place.prose(words?.[part] ?? '');
    reasons.push(markup`<section><h2>${guide.headings[part]}</h2>${text}</section>`);
  }
  const title = patternTitle(pattern);
  const body = markup`${patternTabs(place, wing)}
    <header><h1>${title}</h1><p>${intentOf(pattern, guide)}</p></header>
    <div class="stage ${width > 2 * height ? 'wide' : ''}">
      ${diagram ? figure(place, svg, place.messages.clickAClass) : ''}
      <div class="panes" aria-live="polite">${panes(place, chapter)}</div>
      <div class="reasons">${reasons}</div>
    </div>
    <h2>${guide.headings.participants}</h2>
    <table>${participants.map((participant) => row(place, participant))}</table>
    ${test ? markup`<h2>${guide.headings.test}</h2>${codePane(place, test)}` : ''}`;
  return { title, kind: 'pattern', body };
}

/** The key excerpt shows first. The page's script swaps it for the participant that is clicked. */
function panes(place: Place, { excerpt, participants }: Chapter): Content {
  const types = [...new Set(participants.map(({ type }) => type))];
  const opening = excerpt ?? (types[0] && passageOf(types[0]));
  return [
    opening ? markup`<div data-pane="">${codePane(place, opening)}</div>` : '',
    types.map((type) => markup`<div data-pane="${type.id}" hidden>${codePane(place, passageOf(type))}</div>`),
  ];
}

function row(place: Place, { type, role, sentence }: Participant): Html {
  return markup`<tr>
    <th scope="row">${role}</th>
    <td><a href="${place.toType(type)}"><code>${type.name}</code></a><small>${placeOf(passageOf(type))}</small></td>
    <td lang="en">${sentence}</td>
  </tr>`;
}
