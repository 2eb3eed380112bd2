import { posix } from 'node:path';
import { relativePath } from '../../../read/markdown/mentions.js';
import type { CommitTree } from '../../../read/project/CommitTree.js';
import type { Project } from '../../../read/project/Project.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import type { Week, WeeklyKind } from '../../../read/project/Week.js';
import { figuresOf, FrozenReport } from '../report/FrozenReport.js';
import type { HandedFile, Origin } from './HandedFile.js';

/** A file of the user's, and not one of PlantUML's libraries or an address. */
const INCLUDE = /^([ \t]*!include\w*[ \t]+)(?![<$%/]|\w+:)([^!\n]*[^!\s])/gm;

/** A report or a diagram under the name that the subject gives it, then the pictures that it needs. */
export async function copiesOf(
  project: Project<CommitTree>,
  kind: WeeklyKind,
  from: string,
  week: Week,
): Promise<HandedFile[]> {
  const stored = (path: string, source: string): HandedFile[] => {
    const content = project.files.entry(source);
    const origin: Origin = path === source ? { kind: 'own' } : { kind: 'copied', from: source };
    return content === undefined ? [] : [{ path, origin, content }];
  };
  const ending = DOCUMENT.exec(from)?.[0].toLowerCase();
  const path = ending === undefined ? week[kind] : week[kind].replace(/\.md$/, ending);
  // On Windows and macOS, two names that differ by their case alone are one file.
  if (path.toLowerCase() === from.toLowerCase()) return stored(from, from);
  if (ending !== undefined) return stored(path, from);

  const text = await project.text(from);
  const origin: Origin = { kind: 'copied', from };
  if (kind === 'diagram') {
    const moved = withIncludesFrom(path, from, text);
    return moved === text ? stored(path, from) : [{ path, origin, content: moved }];
  }
  const has = (other: string): boolean => project.files.entry(other) !== undefined;
  const report = new FrozenReport(week, has, await figuresOf(project, from));
  const content = report.freeze(text, from);
  return [{ path, origin, content }, ...[...report.copies].flatMap(([source, copy]) => stored(copy, source))];
}

function withIncludesFrom(path: string, from: string, diagram: string): string {
  return diagram.replace(INCLUDE, (_, command: string, included: string) => {
    return command + relativePath(posix.join(posix.dirname(from), included), path);
  });
}
