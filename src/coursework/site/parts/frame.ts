import { patternTitle } from '../../guide/patternTable.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { fileAddress, HOME, patternAddress, roomAddress, SCRIPT, STYLE_SHEET, tourOf } from '../addresses.js';
import type { Place } from '../Place.js';
import type { Wing } from '../Site.js';

/** `kind` is the class by which the style knows the page. */
export type Page = Readonly<{ title: string; kind: string; body: Content }>;

/** What surrounds every page: its head, and the bar that leads to the others. */
export function frame(place: Place, { title, kind, body }: Page): Html {
  const { messages, wing } = place;
  return markup`<!doctype html>
<html lang="${place.site.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · ${wing?.title ?? messages.name}</title>
  <link rel="stylesheet" href="${place.to(STYLE_SHEET)}">
  <script defer src="${place.to(SCRIPT)}"></script>
</head>
<body>
  <a class="skip" href="#content">${messages.skip}</a>
  <nav class="bar">
    <a class="home" href="${place.to(HOME)}">${messages.name}</a>
    ${wing ? rooms(place, wing) : place.site.wings.map((other) => entrance(place, other))}
    ${neighbours(place)}
  </nav>
  <main id="content" class="${kind}">${body}</main>
</body>
</html>
`;
}

export function patternTabs(place: Place, wing: Wing): Html {
  const tabs = wing.chapters.map(({ pattern }) =>
    tab(place, patternAddress(wing, pattern), patternTitle(pattern)),
  );
  return markup`<nav class="chips" aria-label="${place.messages.rooms.patterns}">${tabs}</nav>`;
}

function entrance(place: Place, wing: Wing): Html {
  return tab(place, roomAddress(wing, 'architecture'), wing.title);
}

function rooms(place: Place, wing: Wing): Content {
  const names = place.messages.rooms;
  const patterns = wing.chapters.map(({ pattern }) => patternAddress(wing, pattern));
  const patternsDoor = patterns.includes(place.address) ? place.address : patterns[0];
  return [
    markup`<strong>${wing.title}</strong>`,
    tab(place, roomAddress(wing, 'architecture'), names.architecture),
    wing.steps.length > 0 ? tab(place, roomAddress(wing, 'turn'), names.turn) : '',
    patternsDoor === undefined ? '' : tab(place, patternsDoor, names.patterns),
    tab(place, roomAddress(wing, 'questions'), names.questions),
    wing.report === null ? '' : tab(place, fileAddress(wing.report), names.report),
    wing.script === null ? '' : tab(place, roomAddress(wing, 'play'), names.play),
  ];
}

function tab(place: Place, address: string, label: string): Html {
  const current = address === place.address ? 'page' : 'false';
  return markup`<a href="${place.to(address)}" aria-current="${current}">${label}</a>`;
}

function neighbours(place: Place): Content {
  const wing = place.wing ?? place.site.wings[0];
  const tour = [HOME, ...(wing ? tourOf(wing) : [])];
  const position = tour.indexOf(place.address);
  const arrow = (address: string | undefined, rel: string, label: string, sign: string): Content =>
    address === undefined
      ? ''
      : markup`<a rel="${rel}" href="${place.to(address)}" aria-label="${label}" title="${label}">${sign}</a>`;
  if (position === -1) return '';
  return markup`<span class="arrows">
    ${arrow(tour[position - 1], 'prev', place.messages.previous, '←')}
    ${arrow(tour[position + 1], 'next', place.messages.next, '→')}
  </span>`;
}
