import { printable } from '../../../../src/view/core/text/printable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import type { Dossier } from '../Dossier.js';
import { datesOf, figuresOf, flagsOf } from '../flagsOf.js';
import type { ReviewWords } from '../ReviewWords.js';
import type { Point, Section, Topic } from '../Section.js';
import { bullets, flagList, type Frame } from './Frame.js';
import { codePictures, drawnPictures } from './pictures.js';
import { SourcePart } from './SourcePart.js';

/** Its anchor starts with a capital, which none of a report's headings does. */
type Part = Readonly<{ anchor: string; title: string; content: Content }>;

/** The review of one rendu, in one file. It names no other team and links to no other page, so it can be sent. */
export function renduPage(
  dossier: Dossier,
  sections: readonly Section[],
  words: ReviewWords,
  frame: Frame,
): string {
  const { team, review } = dossier;
  const { page } = words;
  const sources = new SourcePart(dossier);
  const parts = sections.flatMap((section) => partsOf(section, dossier, sources, words));
  if (dossier.listed.length > 0)
    parts.push({ anchor: 'S-files', title: page.sections.sources, content: sources.html() });
  const title = printable(`${team} · ${review.branch}`);
  const tests = review.size ? [page.figures.tests(review.size.tests)] : [];
  const body = markup`<header>
<h1>${title}</h1>
${flagList(flagsOf(review, words))}
<p>${datesOf(review, words).join(' · ')}</p>
<p>${[...figuresOf(review, words), ...tests].join(' · ')}</p>
${bullets(words.notesOf(review))}
<p class="soft">${page.noMark} ${words.messages.theirWord}</p>
</header>
<nav>${parts.map((part) => markup`<a href="#${part.anchor}">${part.title}</a>`)}<button type="button" data-back hidden>↩ ${page.back}</button></nav>
<main>${parts.map((part) => markup`<section id="${part.anchor}"><h2>${part.title}</h2>${part.content}</section>\n`)}</main>`;
  return frame.around(title, body);
}

function partsOf(
  { name, title, topics }: Section,
  dossier: Dossier,
  sources: SourcePart,
  { page }: ReviewWords,
): Part[] {
  const anchor = `S-${name}`;
  const told = topics.map((topic) => topicHtml(topic, sources));
  if (name === 'report') return [{ anchor, title, content: [told, reportHtml(dossier)] }];
  if (name !== 'diagram') return [{ anchor, title, content: told }];
  const marks = topics.flatMap(({ points = [] }) => points.flatMap(({ mark }) => mark ?? []));
  const drawn = drawnPictures(dossier, marks, page);
  const coded = codePictures(dossier, sources, page);
  const beside = markup`<div class="beside"><div>${drawn}</div><div class="findings">${told}</div></div>`;
  return [
    { anchor, title, content: drawn.length > 0 ? beside : told },
    ...(coded.length > 0 ? [{ anchor: 'S-coded', title: page.sections.coded, content: coded }] : []),
  ];
}

function reportHtml({ report, document }: Dossier): Html {
  if (document !== null)
    return markup`<a href="${document.address}" download="${document.name}">⤓ ${printable(document.name)}</a>`;
  return report === null ? markup`` : markup`<article>${report}</article>`;
}

function topicHtml({ title, about, points = [], isMinor }: Topic, sources: SourcePart): Html {
  const sentence =
    about === undefined
      ? ''
      : markup`<p class="${title === undefined ? '' : 'soft'}">${printable(about)}</p>`;
  const list =
    points.length === 0
      ? ''
      : markup`<ul class="points">${points.map((point) => pointHtml(point, sources))}</ul>`;
  if (title === undefined) return markup`${sentence}${list}`;
  return markup`<details ${isMinor ? '' : 'open'}><summary>${printable(title)} <small>${points.length}</small></summary>${sentence}${list}</details>`;
}

function pointHtml({ text, quotes, mark }: Point, sources: SourcePart): Html {
  const quoted = quotes.map((quote) => sources.quote(quote));
  if (mark === undefined) return markup`<li><span>${printable(text)}</span>${quoted}</li>`;
  return markup`<li id="D${mark.number}" class="${mark.tone}"><button type="button" data-finding="${mark.number}"><b>${mark.number}</b> ${printable(text)}</button>${quoted}</li>`;
}
