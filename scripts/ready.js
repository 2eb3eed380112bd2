// Makes a fresh clone runnable: installs what is missing, then builds if the source has changed.
// Progress goes to standard error, so that `npm start --silent -- simulate --json` prints JSON alone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @returns {boolean} */
function isInstalled() {
  /** @type {(text: string) => { dependencies: object, devDependencies: object }} */
  const parseManifest = JSON.parse;
  const { dependencies, devDependencies } = parseManifest(readFileSync(join(root, 'package.json'), 'utf8'));
  const packages = Object.keys({ ...dependencies, ...devDependencies });
  return packages.every((name) => existsSync(join(root, 'node_modules', name, 'package.json')));
}

/** @returns {boolean} */
function isBuilt() {
  const builtAt = statSync(join(root, 'dist/pookemon.js'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ['src', 'tools'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const inputs = ['index.ts', 'package.json', 'scripts/build.js', ...sources];
  return inputs.every((path) => statSync(join(root, path)).mtimeMs < builtAt);
}

if (!isInstalled()) {
  console.error('Installation des dépendances / Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}
if (!isBuilt()) await import('./build.js');
