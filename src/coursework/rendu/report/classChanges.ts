import { readSources } from '../../source/readSources.js';
import { SourceError } from '../../source/SourceError.js';
import type { SourceType } from '../../source/SourceModel.js';
import type { GameChoice } from '../games/GameChoice.js';
import type { Repository } from '../git/Repository.js';

export type ClassChanges = Readonly<{ added: readonly SourceType[]; removed: readonly SourceType[] }>;

const SOURCE = /^src\/.*(?<!\.d|\.test)\.ts$/;

/** A commit's classes, interfaces and enums, the other games' aside, or `null` if its code cannot be read. */
export async function classesOf(
  repository: Repository,
  commit: string,
  game: GameChoice,
): Promise<SourceType[] | null> {
  const files = await repository.filesOf(commit, (path) => SOURCE.test(path) && !game.leavesOut(path));
  try {
    const { types } = readSources(Object.fromEntries(files.map((file) => [file.path, String(file.content)])));
    return types.filter(({ kind }) => kind !== 'data');
  } catch (error) {
    if (error instanceof SourceError) return null;
    throw error;
  }
}

export function classChanges(before: readonly SourceType[], after: readonly SourceType[]): ClassChanges {
  const appeared = missingFrom(before, after);
  const vanished = missingFrom(after, before);
  // A class that vanishes from one file and appears in another has only moved.
  return {
    added: appeared.filter(({ name }) => !vanished.some((type) => type.name === name)),
    removed: vanished.filter(({ name }) => !appeared.some((type) => type.name === name)),
  };
}

function missingFrom(others: readonly SourceType[], types: readonly SourceType[]): SourceType[] {
  const ids = new Set(others.map(({ id }) => id));
  return types.filter(({ id }) => !ids.has(id));
}
