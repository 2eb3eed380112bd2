import type { Guide } from '../read/guide/Guide.js';
import type { ProjectFiles } from '../read/project/ProjectFiles.js';
import type { Chapter } from './patterns/Chapter.js';
import type { ProjectCode } from './patterns/ProjectCode.js';

/** All that `patterns` and the site tell of a project: what its author says of it, and what its code shows. */
export type Handbook = Readonly<{
  title: string;
  files: ProjectFiles;
  code: ProjectCode;
  guide: Guide;
  chapters: readonly Chapter[];
  /** The paths of its latest report and class diagram, if it has them. */
  report: string | null;
  diagram: string | null;
}>;
