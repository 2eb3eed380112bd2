import { patternTitle } from '../../guide/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { fileAddress, HOME, patternAddress, sectionAddress, SCRIPT, STYLE_SHEET } from '../addresses.js';
import type { PageContext } from '../PageContext.js';
import type { SiteGame } from '../Site.js';

/** `kind` is the class by which the style knows the page. */
export type Page = Readonly<{ title: string; kind: string; body: Content }>;

/** What surrounds every page: its head, and the bar that leads to the others. */
export function frame(context: PageContext, { title, kind, body }: Page): Html {
  const { messages, game } = context;
  return markup`<!doctype html>
<html lang="${context.site.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · ${game?.title ?? messages.name}</title>
  <link rel="stylesheet" href="${context.to(STYLE_SHEET)}">
  <script defer src="${context.to(SCRIPT)}"></script>
</head>
<body>
  <a class="skip" href="#content">${messages.skip}</a>
  <nav class="bar">
    <a class="home" href="${context.to(HOME)}">${game?.title ?? messages.name}</a>
    ${game ? sections(context, game) : context.site.games.map((other) => gameTab(context, other))}
    <button type="button" data-find>${messages.find} <kbd>/</kbd></button>
    ${neighbours(context)}
  </nav>
  <main id="content" class="${kind}">${body}</main>
  <dialog data-root="${context.to(HOME).replace(HOME, '')}" data-game="${(game ?? context.site.games[0])?.name ?? ''}">
    <input aria-label="${messages.className}" placeholder="${messages.className}" spellcheck="false">
    <nav data-none="${messages.noSuchClass}"></nav>
  </dialog>
</body>
</html>
`;
}

export function patternTabs(context: PageContext, game: SiteGame): Html {
  const tabs = game.chapters.map(({ pattern }) =>
    tab(context, patternAddress(game, pattern), patternTitle(pattern)),
  );
  return markup`<nav class="chips" aria-label="${context.messages.sections.patterns}">${tabs}</nav>`;
}

function gameTab(context: PageContext, game: SiteGame): Html {
  return tab(context, sectionAddress(game, 'architecture'), game.title);
}

/** The sections of a defence, in order, each with its pages: the arrow keys go from one page to the next. */
function defenceOf({ messages }: PageContext, game: SiteGame): [label: string, pages: string[]][] {
  const names = messages.sections;
  return [
    [names.architecture, [sectionAddress(game, 'architecture')]],
    [names.turn, game.steps.length > 0 ? [sectionAddress(game, 'turn')] : []],
    [names.play, game.script === null ? [] : [sectionAddress(game, 'play')]],
    [names.patterns, game.chapters.map(({ pattern }) => patternAddress(game, pattern))],
    [names.questions, [sectionAddress(game, 'questions')]],
  ];
}

function sections(context: PageContext, game: SiteGame): Content {
  const tabs = defenceOf(context, game).map(([label, pages]) => {
    const address = pages.includes(context.address) ? context.address : pages[0];
    return address === undefined ? '' : tab(context, address, label);
  });
  const { report } = context.messages.sections;
  return [tabs, game.report === null ? '' : tab(context, fileAddress(game.report), report)];
}

function tab(context: PageContext, address: string, label: string): Html {
  const current = address === context.address ? 'page' : 'false';
  return markup`<a href="${context.to(address)}" aria-current="${current}">${label}</a>`;
}

/** The pages before and after in the defence, the former at its last step. Any other page has a way back. */
export function neighbours(context: PageContext): Html {
  const { previous, next, back, escape } = context.messages;
  const game = context.game ?? context.site.games[0];
  const order = [HOME, ...(game ? defenceOf(context, game).flatMap(([, pages]) => pages) : [])];
  const position = order.indexOf(context.address);
  if (position === -1) return markup`<button type="button" data-back>${back} <kbd>${escape}</kbd></button>`;
  const [before, after] = [order[position - 1], order[position + 1]];
  return markup`<span class="arrows">
    ${before ? markup`<a rel="prev" href="${context.to(before)}#0" aria-label="${previous}" title="${previous}">←</a>` : ''}
    ${after ? markup`<a rel="next" href="${context.to(after)}" aria-label="${next}" title="${next}">→</a>` : ''}
  </span>`;
}
