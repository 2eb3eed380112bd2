import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { Language } from '../../../../src/view/core/Language.js';
import { type Boot, BOOT_ID } from '../../../../src/storage/core/realtime/pageProtocol.js';

export const SCRIPT_PATH = '/game.js';

/** The whole of a game's page: its script builds the rest. The title is the game's own, never a user's text. */
export function pageHtml(title: string, language: Language, boot: Boot<GameTypes>): string {
  // With no "<" left in it, nothing that a save holds can end the element.
  const data = JSON.stringify(boot).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
</head>
<body>
<div id="game"></div>
<script id="${BOOT_ID}" type="application/json">${data}</script>
<script src="${SCRIPT_PATH}"></script>
</body>
</html>
`;
}
