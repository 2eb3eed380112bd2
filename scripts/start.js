import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Each build empties `dist/`, and so removes this mark. */
const checked = join(root, 'dist/.types-checked');

/** The bundler drops types without reading them. If the compiler complains, that is all there is to say. */
function checkTypes() {
  console.error('Vérification des types / Checking types…');
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.start.json'];
  if (spawnSync(process.execPath, tsc, { cwd: root, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

// A fresh clone does not wait for the compiler, unless it crashes.
const isFresh = !existsSync(join(root, 'dist'));
await import('./ready.js');
if (process.env.npm_lifecycle_event === 'start' && !existsSync(checked)) {
  if (!isFresh) checkTypes();
  writeFileSync(checked, '');
}

// npm runs scripts from the project's root; file names must mean what they mean where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
try {
  await import(new URL('../dist/pookemon.js', import.meta.url).href);
} catch (error) {
  checkTypes();
  throw error;
}
