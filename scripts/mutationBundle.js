// Stryker runs the tests again for each mutant. Jest takes seconds to load them file by file, and a moment as one bundle.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDERS = ['tests/model/pookemon', 'tests/patterns'];

/** These play whole games, which takes too long to do for every mutant. */
const LEFT_OUT = ['contract.test.ts', 'wholeGames.test.ts'];

const tests = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts') && !LEFT_OUT.includes(basename(file)))
    .map((file) => join(process.cwd(), folder, file)),
);

await build({
  stdin: { contents: tests.map((path) => `import ${JSON.stringify(path)};`).join('\n'), resolveDir: '.' },
  outfile: 'tests/mutation.test.js',
  bundle: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['@jest/globals', 'esbuild'],
});
