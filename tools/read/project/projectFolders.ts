import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isProgram, NOT_OURS } from './sortFiles.js';
import type { Week } from './Week.js';

// One repository may hold several projects, such as `tp1/` and `tp2/`. A folder is written `tp2/`, and the root ``.

export const MARKS = [
  'src',
  'workshop.json',
  'package.json',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'build.xml',
];
const FRONT_PAGE = /^(readme|rapport)[^/]*$|^rapports\//i;
const WEEKLY_FILE = /^(uml|rapports?)\/|^rapport[^/]*$|^[^/]*\.puml$/i;
const SOURCES = /(^|\/)src\//i;

/**
 * The project that a folder of the work tree is in: the nearest folder that looks like one.
 * There are two answers for a folder of loose code, which may be a project or a part of one.
 */
export function projectsAround(root: string, folder: string, paths: readonly string[]): string[] {
  const isProject = (candidate: string): boolean => {
    if (SOURCES.test(candidate)) return false;
    const inside = pathsIn(candidate, paths);
    const isPresented = inside.some((path) => FRONT_PAGE.test(path)) && inside.some(isProgram);
    return isPresented || MARKS.some((mark) => existsSync(join(root, candidate, mark)));
  };
  const way = foldersDownTo(folder);
  const project = way.findLast(isProject) ?? '';
  const loose = way[way.indexOf(project) + 1];
  if (loose === undefined || SOURCES.test(folder) || !pathsIn(loose, paths).some(isProgram)) return [project];
  const hasOtherCode = paths.some(
    (path) => path.startsWith(project) && !path.startsWith(loose) && isProgram(path),
  );
  return hasOtherCode ? [project, loose] : [project];
}

/** The project that a commit hands in: the one that has the week's files, or else the only one. */
export function projectHandedIn(paths: readonly string[], week: Week | null): string {
  const asked = week === null ? [] : [week.report, week.diagram];
  const [withFiles] = paths
    .flatMap((path) =>
      asked.filter((end) => `/${path}`.endsWith(`/${end}`)).map((end) => path.slice(0, -end.length)),
    )
    .sort((left, right) => left.length - right.length);
  const [only = '', other] = projectsAmong(paths);
  return withFiles ?? (other === undefined && !hasWeeklyFiles('', paths) ? only : '');
}

/**
 * What a user who names no project may mean by this one. The only code of a repository goes with the reports at its
 * root, and a root that only gathers projects is none itself.
 */
export function projectsMeantBy(project: string, paths: readonly string[]): string[] {
  const all = projectsAmong(paths);
  if (hasWeeklyFiles(project, paths)) return [project];
  if (all.length === 1 && all[0] === project && hasWeeklyFiles('', paths)) return [''];
  const gathers = project === '' && all.length > 1 && !all.includes('');
  return gathers && !MARKS.some((mark) => paths.includes(mark)) ? all : [project];
}

/** The folders that have a `src/`, the root first. */
export function projectsAmong(paths: readonly string[]): string[] {
  const sources = paths.filter((path) => SOURCES.test(path) && !NOT_OURS.test(path));
  const folders = new Set(sources.map((path) => /^(.*?\/)??src\//i.exec(path)?.[1] ?? ''));
  return [...folders].sort((left, right) => left.length - right.length);
}

function hasWeeklyFiles(folder: string, paths: readonly string[]): boolean {
  return pathsIn(folder, paths).some((path) => WEEKLY_FILE.test(path));
}

function pathsIn(folder: string, paths: readonly string[]): string[] {
  return paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
}

/** For `a/b/`: the root, `a/` and `a/b/`. */
function foldersDownTo(folder: string): string[] {
  return ['', ...Array.from(folder.matchAll(/\//g), ({ index }) => folder.slice(0, index + 1))];
}
