import type { Repository } from '../../../read/git/Repository.js';
import type { Rendu } from '../../../read/project/Rendus.js';
import { Week } from '../../../read/project/Week.js';
import type { RenduRequest } from '../RenduRequest.js';
import { classChanges, classesOf } from './classChanges.js';
import type { WeekFacts } from './weeklyReport.js';

/** What has changed since the previous rendu, among the files that are handed in. */
export async function weekFacts(
  repository: Repository,
  request: RenduRequest,
  previous: Rendu | undefined,
  stepSources: readonly string[] | null,
): Promise<WeekFacts> {
  const { head } = repository;
  const isOfGame = (path: string): boolean => !request.game.leavesOut(path);
  const before = previous === undefined ? [] : await classesOf(repository, previous.commit, isOfGame);
  const after = await classesOf(repository, head, (path) => stepSources?.includes(path) ?? isOfGame(path));
  const commits = stepSources === null ? await repository.commitsSince(previous) : null;
  return {
    ...request,
    head,
    previous: previous?.week ? new Week(previous.week) : null,
    commits: commits?.filter(({ paths }) => paths.length === 0 || paths.some(isOfGame)) ?? null,
    classes: before && after && classChanges(before, after),
  };
}
