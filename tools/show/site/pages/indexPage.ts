import type { Language } from '../../../../src/view/core/Language.js';
import type { Handbook } from '../../../find/Handbook.js';
import { patternTitle } from '../../../find/patterns/patternTable.js';
import { type Html, markup } from '../../markdown/Html.js';
import { HOME, STYLE_SHEET } from '../addresses.js';
import { SITE_MESSAGES } from '../SiteMessages.js';

/** One site among several, in the folder of that name. */
export type Shelved = Readonly<{ folder: string; handbook: Handbook }>;

/** The page that leads to several projects' sites. */
export function indexPage(sites: readonly Shelved[], language: Language): Html {
  const { name, introduction } = SITE_MESSAGES[language];
  const cards = sites.map(({ folder, handbook: { title, guide, chapters } }) => {
    const patterns = chapters.map(({ pattern }) => patternTitle(pattern)).join(' · ');
    return markup`<a class="card" href="${folder}/${HOME}"><div><strong>${title}</strong> · ${guide.summary}</div><span>${patterns}</span></a>`;
  });
  return markup`<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${name}</title>
  <link rel="stylesheet" href="${STYLE_SHEET}">
</head>
<body><main class="home"><div><h1>${name}</h1><p>${introduction}</p><div class="cards">${cards}</div></div></main></body>
</html>
`;
}
