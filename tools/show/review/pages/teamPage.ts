import { printable } from '../../../../src/view/core/text/printable.js';
import type { RenduReview, TeamReview } from '../../../find/review/Review.js';
import { type Html, markup } from '../../markdown/Html.js';
import { type Addresses, CLASS_PAGE } from '../Addresses.js';
import { datesOf, figuresOf, flagsOf } from '../flagsOf.js';
import type { ReviewWords } from '../ReviewWords.js';
import { bullets, flagList, type Frame } from './Frame.js';

/** A team's rendus, the latest first. It may name other teams, so it is for the teacher alone. */
export function teamPage(team: TeamReview, addresses: Addresses, words: ReviewWords, frame: Frame): string {
  const { page, messages } = words;
  const handed = team.rendus.map((rendu) => ({
    week: rendu.week,
    card: cardOf(team.team, rendu, addresses, words),
  }));
  const missing = team.missingWeeks.map((week) => ({
    week,
    card: markup`<section><h2>${page.week(week)}</h2>${flagList([{ tone: 'bad', text: messages.states.missing }])}</section>`,
  }));
  const latestFirst = [...handed, ...missing].sort((left, right) => right.week - left.week);
  const body = markup`<header>
<p><a href="${CLASS_PAGE}">← ${page.classTitle}</a></p>
<h1>${printable(team.team)}</h1>
${bullets(words.teamNotes(team))}
<p class="soft">${messages.theirWord}</p>
</header>
<main>${latestFirst.map(({ card }) => card)}</main>`;
  return frame.around(team.team, body);
}

function cardOf(team: string, rendu: RenduReview, addresses: Addresses, words: ReviewWords): Html {
  const { page } = words;
  const authors = rendu.authors.map(({ name, commits }) => printable(page.commits(name, commits)));
  return markup`<section>
<h2>${rendu.isFinal ? page.final : page.week(rendu.week)} <small>${printable(rendu.branch)}</small></h2>
<p><a href="${addresses.ofRendu(team, rendu, 'html')}">${page.page}</a> · <a href="${addresses.ofRendu(team, rendu, 'md')}">${page.markdown}</a></p>
${flagList(flagsOf(rendu, words))}
${[datesOf(rendu, words), figuresOf(rendu, words), authors].map((facts) => markup`<p>${facts.join(' · ')}</p>`)}
${bullets(words.notesOf(rendu))}
</section>\n`;
}
