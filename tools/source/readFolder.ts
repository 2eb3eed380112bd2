import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Code, readCode } from './readCode.js';
import { NOT_OURS, sortFiles } from './sortFiles.js';

/** @throws SourceError for a syntax error or a stray tag. */
export async function readFolder(folder: string, read: (file: string) => string): Promise<Code> {
  const files = sortFiles(pathsUnder(folder));
  const sources = Object.fromEntries(files.sources.map((path) => [path, read(join(folder, path))]));
  // The compiler takes half a second to load, which `--help` must not pay.
  const { importAliases } = await import('./importAliases.js');
  return { ...files, model: await readCode(sources, importAliases(resolve(folder))) };
}

function pathsUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !NOT_OURS.test(entry.name))
    .flatMap((entry) => {
      if (entry.isDirectory()) return pathsUnder(root, `${folder}${entry.name}/`);
      return entry.isFile() ? [folder + entry.name] : [];
    });
}
