import type { ImportAliases, Sources } from './readSources.js';
import type { SourceModel } from './SourceModel.js';

/**
 * Reads TypeScript, Java or both. A parser is slow to load, so it is loaded only if it has a file to read.
 * @throws SourceError for a syntax error or a stray tag.
 */
export async function readCode(sources: Sources, aliases: ImportAliases = {}): Promise<SourceModel> {
  const java = Object.entries(sources).filter(([path]) => path.endsWith('.java'));
  const others = Object.entries(sources).filter(([path]) => !path.endsWith('.java'));
  const models: SourceModel[] = [];
  if (java.length > 0) models.push((await import('./java/readJava.js')).readJava(java));
  if (others.length > 0)
    models.push((await import('./readSources.js')).readSources(Object.fromEntries(others), aliases));
  return {
    files: models.flatMap(({ files }) => files),
    types: models.flatMap(({ types }) => types),
    relations: models.flatMap(({ relations }) => relations),
    machines: models.flatMap(({ machines }) => machines),
  };
}
