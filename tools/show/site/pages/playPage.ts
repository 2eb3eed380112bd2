import { type Html, markup } from '../../markdown/Html.js';
import { GAME_SCRIPT, SCRIPT } from '../addresses.js';
import type { PageContext } from '../PageContext.js';
import { neighbours } from '../parts/frame.js';

const CORNER = `.arrows { position: fixed; top: 0; right: 0; z-index: 20; display: grid; background: #1b2233 }
  .arrows a { padding: 0 6px; color: white; font: 18px/1.5 sans-serif; text-decoration: none }
  [data-note]::after { content: attr(data-note); position: fixed; right: 0; bottom: 0; padding: 0 6px;
    background: #ffd84d; color: #1b2233; font: 18px/1.5 sans-serif }`;

/** The game's own script needs the whole window, and every key but those of a remote: this page has no frame. */
export function playPage(context: PageContext): Html {
  return markup`<!doctype html>
<html lang="${context.site.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${context.site.title}</title>
  <style>${CORNER}</style>
  <script defer src="${context.to(SCRIPT)}"></script>
</head>
<body ${context.markOf('fr')}>${neighbours(context)}<script src="${GAME_SCRIPT}"></script></body>
</html>
`;
}
