// Bundles the package into dist/. A bundle starts several times faster than hundreds of small modules.
import { build } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { oneFirstChunk } from './oneFirstChunk.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const RUNNER = 'workshop-runner.ts';
const entries = readdirSync(join(root, 'tools/entries')).filter(
  (name) => /^\w.*\.ts$/.test(name) && name !== RUNNER,
);
const games = readdirSync(join(root, 'src/app')).filter((name) =>
  existsSync(join(root, 'src/app', name, 'api.ts')),
);
const sources = ['src', 'tools'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
);
const pages = sources.filter((path) => /[\\/]\w+\.page\.ts$/.test(path));

/** @type {(pattern: RegExp) => { in: string, out: string }[]} */
const stepsLike = (pattern) =>
  sources
    .filter((path) => pattern.test(path))
    .map((path) => ({ in: path, out: join(path.split(sep)[2] ?? '', basename(path, '.ts')) }));
const pageSteps = stepsLike(/steps[\\/]page[\\/]step\d\.ts$/);

/** Large or native libraries, which the few commands that need them load from node_modules. */
const UNBUNDLED = [
  '@plantuml/core',
  '@viz-js/viz',
  '@xmldom/xmldom',
  'esbuild',
  'highlight.js',
  'open',
  'playwright-core',
  'string-pixel-width',
  'ts-morph',
  'web-tree-sitter',
];

const WITH_REQUIRE = {
  js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);",
};

await rm(join(root, 'dist'), { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: [
    { in: 'index.ts', out: 'index' },
    ...games.map((game) => ({ in: `src/app/${game}/api.ts`, out: `api/${game}` })),
    ...entries.map((file) => ({ in: `tools/entries/${file}`, out: basename(file, '.ts') })),
  ],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  plugins: [
    oneFirstChunk(root, ['tools/commands/CommandLine.ts', 'tools/commands/games/play/PlayCommand.ts']),
  ],
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: UNBUNDLED,
  banner: WITH_REQUIRE,
  logLevel: 'warning',
});

// The workshop starts its runner at each save, so it loads nothing of the command. Jest's `expect` asks where it is.
await build({
  absWorkingDir: root,
  entryPoints: [`tools/entries/${RUNNER}`],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: UNBUNDLED,
  define: { __dirname: '"/"' },
  banner: WITH_REQUIRE,
  logLevel: 'warning',
});

// Each step is a program of its own, and shares no chunk with the command.
await build({
  absWorkingDir: root,
  entryPoints: stepsLike(/steps[\\/]step\d\.ts$/),
  outdir: 'dist/steps',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
});

await build({
  absWorkingDir: root,
  entryPoints: pageSteps,
  outdir: 'dist/steps',
  bundle: true,
  target: 'es2023',
  logLevel: 'warning',
});
for (const { out } of pageSteps) {
  const html = `<!doctype html><html lang="fr"><meta charset="utf-8"><script defer src="${basename(out)}.js"></script>`;
  await writeFile(join(root, 'dist/steps', `${out}.html`), html);
}

// Classic scripts, because a page opened from a file cannot load modules.
await build({
  absWorkingDir: root,
  entryPoints: pages.map((path) => ({ in: path, out: basename(path, '.page.ts') })),
  outdir: 'dist/pages',
  bundle: true,
  format: 'iife',
  target: 'es2023',
  keepNames: true,
  logLevel: 'warning',
});
