import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * esbuild makes a chunk of the modules that the same entries import, a dynamic import being an entry too. What `play`
 * needs would be spread over fifty chunks, and Node takes a while to open each. This has every entry import it all.
 * @param {string} root
 * @param {string[]} modules
 * @returns {import('esbuild').Plugin}
 */
export function oneFirstChunk(root, modules) {
  const first = modules.map((module) => join(root, module));
  const imports = first.map((path) => `import ${JSON.stringify(path)};`).join('\n');
  /** @type {Set<string>} */
  const entries = new Set();
  return {
    name: 'one-first-chunk',
    setup(build) {
      build.onResolve({ filter: /\.[jt]s$/ }, ({ kind, path, resolveDir }) => {
        if (kind === 'entry-point' || kind === 'dynamic-import')
          entries.add(resolve(resolveDir, path.replace(/\.js$/, '.ts')));
        return undefined;
      });
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        entries.has(path) ? { contents: readFileSync(path, 'utf8') + imports, loader: 'ts' } : undefined,
      );
    },
  };
}
