import { patternTitle } from '../../guide/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import {
  fileAddress,
  HOME,
  patternAddress,
  sectionAddress,
  SCRIPT,
  STYLE_SHEET,
  defenceOrder,
} from '../addresses.js';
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
    <a class="home" href="${context.to(HOME)}">${messages.name}</a>
    ${game ? sections(context, game) : context.site.games.map((other) => gameTab(context, other))}
    ${neighbours(context)}
  </nav>
  <main id="content" class="${kind}">${body}</main>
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

function sections(context: PageContext, game: SiteGame): Content {
  const names = context.messages.sections;
  const patterns = game.chapters.map(({ pattern }) => patternAddress(game, pattern));
  const patternsTab = patterns.includes(context.address) ? context.address : patterns[0];
  return [
    markup`<strong>${game.title}</strong>`,
    tab(context, sectionAddress(game, 'architecture'), names.architecture),
    game.steps.length > 0 ? tab(context, sectionAddress(game, 'turn'), names.turn) : '',
    patternsTab === undefined ? '' : tab(context, patternsTab, names.patterns),
    tab(context, sectionAddress(game, 'questions'), names.questions),
    game.report === null ? '' : tab(context, fileAddress(game.report), names.report),
    game.script === null ? '' : tab(context, sectionAddress(game, 'play'), names.play),
  ];
}

function tab(context: PageContext, address: string, label: string): Html {
  const current = address === context.address ? 'page' : 'false';
  return markup`<a href="${context.to(address)}" aria-current="${current}">${label}</a>`;
}

function neighbours(context: PageContext): Content {
  const game = context.game ?? context.site.games[0];
  const order = [HOME, ...(game ? defenceOrder(game) : [])];
  const position = order.indexOf(context.address);
  const arrow = (address: string | undefined, rel: string, label: string, sign: string): Content =>
    address === undefined
      ? ''
      : markup`<a rel="${rel}" href="${context.to(address)}" aria-label="${label}" title="${label}">${sign}</a>`;
  if (position === -1) return '';
  return markup`<span class="arrows">
    ${arrow(order[position - 1], 'prev', context.messages.previous, '←')}
    ${arrow(order[position + 1], 'next', context.messages.next, '→')}
  </span>`;
}
