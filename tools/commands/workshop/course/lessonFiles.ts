import { readSources } from '../../../read/code/readSources.js';
import type { Step } from '../../../read/steps/Step.js';
import type { ProjectTexts } from '../../../read/steps/stepProject.js';
import { folderDiagrams } from '../../../show/uml/listDiagrams.js';
import { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import { memberText } from './blanks.js';
import type { Course } from './Course.js';
import { filesOf, lessonOf, type Task } from './Task.js';
import { pathOf } from './TaskReader.js';

/** `<!-- extrait File -->` or `<!-- extrait File.member -->`. */
const EXCERPT = /<!-- extrait (\w+)(?:\.(\w+))? -->/g;
/** `<!-- commun name -->` is `workshop/name.md`, which serves several courses. */
const SHARED = /<!-- commun (\w+) -->/g;
const EXAMPLE = /```plantuml\n([^]+?)```/g;

type Picture = Readonly<{ name: string; text: string }>;

/** A step's lessons, with their pictures. Excerpts come from the code as the student gets it, so none gives an answer. */
export async function lessonFiles(
  course: Course,
  step: Step,
  tasks: readonly Task[],
  code: ProjectTexts,
): Promise<ProjectTexts> {
  const lessons = course.allTasks.filter((task) => task.step === step.number).map(({ lesson }) => lesson);
  const examples: Picture[] = [];
  const withPicture = (block: string, text: string): string => {
    const name = `exemple${examples.length + 1}`;
    examples.push({ name, text });
    return `${block}\n\n![Ce que dessine ce texte](${fileOf(name, step)})`;
  };
  const pages = [...new Set([lessonOf(step.number), ...lessons])].map((path): [string, string] => {
    const lesson = course
      .text(path.replace('lecons/etape', 'lesson'))
      .replace(SHARED, (_, name: string) => course.kitText(`workshop/${name}.md`).trim());
    const statements = tasks.filter((task) => task.lesson === path).map(statementOf);
    const text = withExcerpts(lesson, code).replace(EXAMPLE, withPicture);
    return [path, statements.length > 0 ? `${text}\n## Les tâches\n${statements.join('')}` : text];
  });
  const whole = pages.map(([, page]) => page).join();
  const shown = [...examples, ...diagramsOf(step)].filter(({ name }) =>
    whole.includes(`(${fileOf(name, step)})`),
  );
  const svgs = await new SvgRenderer().render(shown);
  const pictures = shown.map(
    ({ name }, index) => [`lecons/${fileOf(name, step)}`, svgs[index] ?? ''] as const,
  );
  return new Map([...pages, ...pictures]);
}

function withExcerpts(lesson: string, code: ProjectTexts): string {
  return lesson.replace(EXCERPT, (_, name: string, member?: string) => {
    const source = code.get(pathOf(name, [...code.keys()])) ?? '';
    const excerpt =
      member === undefined ? source.replace(/^import [^;]*;$/gm, '') : memberText(member, source);
    return `\`\`\`ts\n${excerpt.trim()}\n\`\`\``;
  });
}

function statementOf(task: Task): string {
  const title = task.kind === 'code' ? `${task.number}. ${task.title}` : task.title;
  const questions =
    task.kind === 'explain' ? `\n${task.questions.map((text) => `- ${text}\n`).join('')}` : '';
  // The drawing does not exist yet, so a link to it would be dead.
  const links = filesOf(task).map((file) =>
    task.kind === 'draw' ? `\`${file}\`` : `[${file.replace(/.*\//, '')}](../${file})`,
  );
  return `\n### ${title}\n\n${task.statement}\n${questions}\nDans ${links.join(', ')}. Pour la choisir : \`--task ${task.id}\`.\n`;
}

function diagramsOf(step: Step): Picture[] {
  const sources = step.sources.map((path) => [path.replace('src/', ''), step.text(path)] as const);
  return folderDiagrams(readSources(Object.fromEntries(sources)));
}

/** `etape2-pattern-observer.svg` is that diagram, drawn from step 2. */
function fileOf(picture: string, step: Step): string {
  return `etape${step.number}-${picture}.svg`;
}
