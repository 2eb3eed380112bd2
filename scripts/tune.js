// `npm run tune -- GAME ARGS`: bundles bench/GAME/tune.ts, and runs it.
import { buildSync } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';

const games = readdirSync('bench').filter((folder) => existsSync(`bench/${folder}/tune.ts`));
const [game = ''] = process.argv.splice(2, 1);
if (!games.includes(game)) {
  console.error(`Usage: npm run tune -- ${games.join('|')}`);
  process.exit(2);
}
buildSync({
  entryPoints: [`bench/${game}/tune.ts`],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
});
await import(new URL('../dist/tune.js', import.meta.url).href);
