import { dirname, relative, resolve } from 'node:path';
import { ts } from 'ts-morph';
import type { ImportAliases } from './readSources.js';

/** All that matters of the nearest tsconfig.json, if there is one: how it lets imports be written. */
export function importAliases(
  folder: string,
  readFile = (path: string): string | undefined => ts.sys.readFile(path),
): ImportAliases {
  const fileExists = (path: string): boolean => readFile(path) !== undefined;
  const file = ts.findConfigFile(folder.replaceAll('\\', '/'), fileExists);
  if (file === undefined) return {};
  const system = { ...ts.sys, readFile, fileExists };
  const host = { ...system, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => undefined };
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
