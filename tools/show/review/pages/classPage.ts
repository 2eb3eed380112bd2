import { printable } from '../../../../src/view/core/text/printable.js';
import type { Calendar } from '../../../find/review/Calendar.js';
import type { TeamReview } from '../../../find/review/Review.js';
import { type Html, markup } from '../../markdown/Html.js';
import { type Addresses, CLASS_TABLE } from '../Addresses.js';
import { figuresOf, flagsOf } from '../flagsOf.js';
import type { ReviewWords } from '../ReviewWords.js';
import { bullets, flagList, type Frame } from './Frame.js';

/** A row for each team and a column for each week. */
export function classPage(
  teams: readonly TeamReview[],
  calendar: Calendar,
  addresses: Addresses,
  words: ReviewWords,
  frame: Frame,
): string {
  const { page, messages } = words;
  const heads = calendar.weeks.map((week) => {
    const due = calendar.deadlineOf(week)?.due;
    return markup`<th scope="col">${calendar.isFinal(week) ? page.final : page.week(week)}<small>${due === undefined ? '' : words.moment(due)}</small></th>`;
  });
  const rows = teams.map(
    (team) => markup`<tr>
<th scope="row"><a href="${addresses.ofTeam(team.team)}">${printable(team.team)}</a></th>
${calendar.weeks.map((week) => cellOf(team, week, addresses, words))}
<td class="aside">${bullets([...words.twinNotes(team), ...words.laterNotes(team), ...team.problems.map(printable)])}</td>
</tr>\n`,
  );
  const body = markup`<header>
<h1>${page.classTitle} <small>${page.teams(teams.length)}</small></h1>
<p class="soft">${page.noMark} ${messages.theirWord} <a href="${CLASS_TABLE}">${page.table}</a></p>
</header>
<main><table class="class">
<thead><tr><th scope="col">${messages.columns.team}</th>${heads}<th scope="col">${page.lookInto}</th></tr></thead>
<tbody>${rows}</tbody>
</table></main>`;
  return frame.around(page.classTitle, body);
}

function cellOf(team: TeamReview, week: number, addresses: Addresses, words: ReviewWords): Html {
  const rendu = team.rendus.find((one) => one.week === week);
  if (rendu === undefined)
    return team.missingWeeks.includes(week)
      ? markup`<td class="missing">${flagList([{ tone: 'bad', text: words.messages.states.missing }])}</td>`
      : markup`<td></td>`;
  return markup`<td>
<a href="${addresses.ofRendu(team.team, rendu, 'html')}">${printable(rendu.branch)}</a>
<small>${words.moment(rendu.date)}</small>
${flagList(flagsOf(rendu, words))}
${figuresOf(rendu, words).map((figure) => markup`<small>${figure}</small>`)}
</td>`;
}
