import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { ts } from 'ts-morph';
import { type Code, readCode } from './readCode.js';
import { readSources, type ImportAliases, type Sources } from './readSources.js';
import { NOT_OURS, type SortedFiles, sortFiles } from './sortFiles.js';
import type { SourceModel } from './SourceModel.js';

/**
 * Reads a folder of TypeScript, as this project is.
 * @throws SourceError for a syntax error or a stray guard.
 */
export function readFolder(
  folder: string,
  read = (file: string): string => readFileSync(file, 'utf8'),
): SourceModel {
  return readSources(sourcesOf(folder, sortFiles(pathsUnder(folder)), read), importAliases(resolve(folder)));
}

/** Reads a user's folder, which may hold Java too. */
export async function readAnyFolder(folder: string, read: (file: string) => string): Promise<Code> {
  const files = sortFiles(pathsUnder(folder));
  return { ...files, model: await readCode(sourcesOf(folder, files, read), importAliases(resolve(folder))) };
}

function sourcesOf(folder: string, { sources }: SortedFiles, read: (file: string) => string): Sources {
  return Object.fromEntries(sources.map((path) => [path, read(join(folder, path))]));
}

function pathsUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !NOT_OURS.test(entry.name))
    .flatMap((entry) => {
      if (entry.isDirectory()) return pathsUnder(root, `${folder}${entry.name}/`);
      return entry.isFile() ? [folder + entry.name] : [];
    });
}

/** All that matters of the nearest tsconfig.json, if there is one: how it lets imports be written. */
function importAliases(folder: string): ImportAliases {
  const file = ts.findConfigFile(folder.replaceAll('\\', '/'), (path) => ts.sys.fileExists(path));
  if (file === undefined) return {};
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => undefined };
  const options: Readonly<{ baseUrl?: string; pathsBasePath?: string; paths?: ImportAliases }> =
    ts.getParsedCommandLineOfConfigFile(file, {}, host)?.options ?? {};
  const base = options.baseUrl ?? options.pathsBasePath ?? dirname(file);
  const inFolder = (path: string): string =>
    `/${relative(folder, resolve(base, path)).replaceAll('\\', '/')}`;
  const aliases = Object.entries({ ...(options.baseUrl ? { '*': ['*'] } : {}), ...options.paths });
  return Object.fromEntries(
    aliases
      .filter(([, targets]) => Array.isArray(targets))
      .map(([alias, targets]) => [alias, targets.map(String).map(inFolder)]),
  );
}
