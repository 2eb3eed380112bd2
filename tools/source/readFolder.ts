import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { ts } from 'ts-morph';
import { readSources, type ImportAliases } from './readSources.js';
import type { SourceModel } from './SourceModel.js';

/** Hidden files, libraries, build output and tests are no part of a design. */
const LEFT_OUT = /^\.|^(node_modules|dist|coverage|tests?|__tests__)$|\.(d|test|spec)\.[cm]?tsx?$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;

/**
 * Reads every TypeScript file under a folder into a model.
 * @throws SourceError for a syntax error or a stray guard.
 */
export function readFolder(
  folder: string,
  read = (file: string): string => readFileSync(file, 'utf8'),
): SourceModel {
  const sources = sourcePaths(folder, '').map((path): [string, string] => [path, read(join(folder, path))]);
  return readSources(Object.fromEntries(sources), importAliases(resolve(folder)));
}

function sourcePaths(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !LEFT_OUT.test(entry.name))
    .flatMap((entry) => {
      if (entry.isDirectory()) return sourcePaths(root, `${folder}${entry.name}/`);
      return entry.isFile() && TYPESCRIPT.test(entry.name) ? [folder + entry.name] : [];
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
