import { patternTitle } from '../../../find/patterns/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { fileAddress, HOME, patternAddress, SCRIPT, sectionAddress, STYLE_SHEET } from '../addresses.js';
import type { PageContext } from '../PageContext.js';

/** `kind` is the class by which the style knows the page. */
export type Page = Readonly<{ title: string; kind: string; body: Content }>;

/** What surrounds every page: its head, and the bar that leads to the others. */
export function frame(context: PageContext, { title, kind, body }: Page): Html {
  const { messages, site } = context;
  return markup`<!doctype html>
<html lang="${context.site.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · ${site.title}</title>
  <link rel="stylesheet" href="${context.to(STYLE_SHEET)}">
  <script defer src="${context.to(SCRIPT)}"></script>
</head>
<body>
  <a class="skip" href="#content">${messages.skip}</a>
  <nav class="bar">
    <a class="home" href="${context.to(HOME)}">${site.title}</a>
    ${sections(context)}
    <button type="button" data-find>${messages.find} <kbd>/</kbd></button>
    ${neighbours(context)}
  </nav>
  <main id="content" class="${kind}">${body}</main>
  <dialog data-root="${context.to(HOME).replace(HOME, '')}">
    <input aria-label="${messages.className}" placeholder="${messages.className}" spellcheck="false">
    <nav data-none="${messages.noSuchClass}"></nav>
  </dialog>
</body>
</html>
`;
}

export function patternTabs(context: PageContext): Html {
  const tabs = context.site.chapters.map(({ pattern }) =>
    tab(context, patternAddress(pattern), patternTitle(pattern)),
  );
  return markup`<nav class="chips" aria-label="${context.messages.sections.patterns}">${tabs}</nav>`;
}

/** The sections of a defence, in order, each with its pages: the arrow keys go from one page to the next. */
function defenceOf({ messages, site }: PageContext): [label: string, pages: string[]][] {
  const names = messages.sections;
  return [
    [names.architecture, [sectionAddress('architecture')]],
    [names.turn, site.demo.steps.length > 0 ? [sectionAddress('turn')] : []],
    [names.play, site.demo.script === null ? [] : [sectionAddress('play')]],
    [names.patterns, site.chapters.map(({ pattern }) => patternAddress(pattern))],
    [names.questions, [sectionAddress('questions')]],
  ];
}

function sections(context: PageContext): Content {
  const tabs = defenceOf(context).map(([label, pages]) => {
    const address = pages.includes(context.address) ? context.address : pages[0];
    return address === undefined ? '' : tab(context, address, label);
  });
  const names = context.messages.sections;
  const { report, linked } = context.site;
  if (report !== null) linked.add(report);
  return [
    tabs,
    report === null ? '' : tab(context, fileAddress(report), names.report),
    tab(context, sectionAddress('code'), names.code),
  ];
}

function tab(context: PageContext, address: string, label: string): Html {
  const current = address === context.address ? 'page' : 'false';
  return markup`<a href="${context.to(address)}" aria-current="${current}">${label}</a>`;
}

/** The pages before and after in the defence, the former at its last step. Any other page has a way back. */
export function neighbours(context: PageContext): Html {
  const { previous, next, back, escape } = context.messages;
  const order = [HOME, ...defenceOf(context).flatMap(([, pages]) => pages)];
  const position = order.indexOf(context.address);
  if (position === -1) return markup`<button type="button" data-back>${back} <kbd>${escape}</kbd></button>`;
  const before = order[position - 1];
  const after = order[position + 1];
  return markup`<span class="arrows">
    ${before ? markup`<a rel="prev" href="${context.to(before)}#0" aria-label="${previous}" title="${previous}">←</a>` : ''}
    ${after ? markup`<a rel="next" href="${context.to(after)}" aria-label="${next}" title="${next}">→</a>` : ''}
  </span>`;
}
