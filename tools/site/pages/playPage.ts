import type { Language } from '../../../src/view/core/Language.js';
import { type Html, markup } from '../../markdown/Html.js';
import type { SiteGame } from '../Site.js';

/** The game's own script does the rest, and needs every key: so this page has no frame. */
export function playPage({ name, title }: SiteGame, language: Language): Html {
  return markup`<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
</head>
<body><div id="game"></div><script src="${name}.js"></script></body>
</html>
`;
}
