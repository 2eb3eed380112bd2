import { readSources } from '../../read/code/readSources.js';
import type { Step } from '../../read/steps/Step.js';
import type { ProjectTexts } from '../../read/steps/stepProject.js';
import { folderDiagrams } from '../../show/uml/listDiagrams.js';
import { SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';
import { memberText } from './blanks.js';
import { type Course, pathOf } from './Course.js';
import { filesOf, lessonOf, type Task } from './Task.js';

/** `<!-- extrait File -->` or `<!-- extrait File.member -->`. */
const EXCERPT = /<!-- extrait (\w+)(?:\.(\w+))? -->/g;

/** A step's lesson, with its pictures. Excerpts come from the code as the student gets it, so none gives an answer. */
export async function lessonFiles(
  course: Course,
  step: Step,
  tasks: readonly Task[],
  code: ProjectTexts,
): Promise<ProjectTexts> {
  const lesson = course
    .text(step, `lesson${step.number}.md`)
    .replace(EXCERPT, (_, name: string, member?: string) => {
      const source = code.get(pathOf(name, [...code.keys()])) ?? '';
      const excerpt =
        member === undefined ? source.replace(/^import [^;]*;$/gm, '') : memberText(member, source);
      return `\`\`\`ts\n${excerpt.trim()}\n\`\`\``;
    });
  const statements = tasks.map((task) => {
    const links = filesOf(task).map((file) => `[${file.replace(/.*\//, '')}](../${file})`);
    return `\n### ${task.number}. ${task.title}\n\n${task.statement}\n\nDans ${links.join(', ')}.\n`;
  });
  const page = statements.length > 0 ? `${lesson}\n## Les tâches\n${statements.join('')}` : lesson;
  return new Map([[lessonOf(step.number), page], ...(await picturesOf(lesson, step))]);
}

/** `etape2-pattern-observer.svg` is that diagram, drawn from step 2. */
async function picturesOf(lesson: string, step: Step): Promise<[string, string][]> {
  const sources = step.sources.map((path) => [path.replace('src/', ''), step.text(path)] as const);
  const fileOf = (name: string): string => `etape${step.number}-${name}.svg`;
  const shown = folderDiagrams(readSources(Object.fromEntries(sources))).filter(({ name }) =>
    lesson.includes(`(${fileOf(name)})`),
  );
  const svgs = await new SvgRenderer().render(shown);
  return shown.map(({ name }, index) => [`lecons/${fileOf(name)}`, svgs[index] ?? '']);
}
