import type { Project } from '../read/project/Project.js';
import { type Week, WEEKLY_KINDS } from '../read/project/Week.js';

/** What the course asks for, and what stands for it. */
export type LayoutPart = Readonly<{ expected: string; found: string | undefined }>;

/** All but the branch and the week's own files. `others` are the names of the hidden files, and of those around it. */
export async function layoutOf(
  project: Project,
  week: Week,
  others: readonly string[],
): Promise<LayoutPart[]> {
  const paths = [...project.files.paths, ...others];
  const layout: LayoutPart[] = [
    { expected: 'src/', found: project.sourceFolder || undefined },
    { expected: 'README.md', found: paths.find((path) => /^readme(\.\w+)?$/i.test(path)) },
    { expected: '.gitignore', found: paths.find((path) => path === '.gitignore') },
  ];
  for (const earlier of week.earlier())
    for (const kind of WEEKLY_KINDS)
      layout.push({ expected: earlier[kind], found: (await project.find(kind, earlier, 'week'))[0] });
  return layout;
}
