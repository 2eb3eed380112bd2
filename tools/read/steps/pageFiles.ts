import type { Step } from './Step.js';

export const PAGE_TOOLS = ['esbuild', 'open'];

/** What builds and opens a step that runs in a browser. The page is a file: it needs no server. */
export function pageFiles({ entry, outline }: Step): Map<string, string> {
  const html = `<!doctype html>
<html lang="fr">
  <head>
    <meta charset="utf-8" />
    <title>${outline.title}</title>
    <script defer src="dist/game.js"></script>
  </head>
  <body></body>
</html>
`;
  const start = `// Gathers the program into one script, then opens its page.
import { build } from 'esbuild';
import open from 'open';

await build({ entryPoints: ['${entry}'], outfile: 'dist/game.js', bundle: true, sourcemap: true });
const page = new URL('index.html', import.meta.url).href;
console.log(\`Le jeu est prêt : \${page}\`);
await open(page);
`;
  return new Map([
    ['index.html', html],
    ['start.js', start],
  ]);
}
