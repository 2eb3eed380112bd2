import { reportOutline } from '../../../read/project/reportOutline.js';
import { pageFiles } from '../../../read/steps/pageFiles.js';
import type { Step } from '../../../read/steps/Step.js';
import { type ProjectTexts, scaffolding } from '../../../read/steps/stepProject.js';
import { withQuestions } from '../design/reportQuestions.js';
import { withBlanks } from './blanks.js';
import type { Course } from './Course.js';
import { lessonFiles } from './lessonFiles.js';
import { blanksOf, copyOf, type CreateTask, REPORT } from './Task.js';

const READ_STEP = `import { readFileSync } from 'node:fs';

const { step } = JSON.parse(readFileSync('workshop.json', 'utf8'));
`;

/** All of a new workshop. The steps before the first are given whole. */
export async function firstFiles(course: Course, first: Step): Promise<ProjectTexts> {
  const last = course.step(course.steps.length);
  const steps = await Promise.all(
    course.steps.slice(0, first.number).map((step) => stepFiles(course, step, step === first)),
  );
  const compile = last.isPage ? 'tsc --noEmit' : 'tsc';
  const files = new Map([
    ...scaffolding(last, `${compile} && node start.js`, 'recommended'), // The style is the student's own.
    ...startFiles(last),
    ['README.md', `${course.text('readme.md')}\n${course.kitText('workshop/readme.md')}`],
    ['.gitlab-ci.yml', course.kitText('workshop/gitlab-ci.yml')],
    [REPORT, withQuestions(reportOutline(), course, first.number)],
    ['uml/.gitkeep', ''],
    ...steps.flatMap((added) => [...added]),
  ]);
  for (const { entry } of course.steps.slice(0, first.number - 1)) files.delete(entry);
  return files;
}

/** What a step adds to the one before: its code, its tests, its exercises and its lessons. */
export async function stepFiles(course: Course, step: Step, isToWrite = true): Promise<ProjectTexts> {
  const earlier = course.steps[step.number - 2];
  const known = earlier === undefined ? [] : course.filesOf(earlier);
  const tasks = course.allTasks.filter((task) => isToWrite && task.step === step.number);
  const blanks = tasks.flatMap(blanksOf);
  const textOf = (path: string): string => {
    const own = blanks.filter(({ file }) => file === path);
    return withBlanks(course.kitText(path), own);
  };
  const added = course.filesOf(step).filter((path) => !known.includes(path));
  const code = new Map(added.map((path) => [path, textOf(path)]));
  const exercises = tasks
    .filter((task) => task.kind === 'create')
    .flatMap((task) => exerciseFiles(course, task));
  return new Map([...code, ...exercises, ...(await lessonFiles(course, step, tasks, code))]);
}

/** The entry of a task, without its body and without the classes of our own answer. */
export function entryStub(course: Course, { entry }: CreateTask): string {
  return withBlanks(course.kitText(entry.file), [entry]).replace(/^import .* from '\.\/.*\n/gm, '');
}

function exerciseFiles(course: Course, task: CreateTask): [string, string][] {
  const tests = task.tests.map(({ file }): [string, string] => [copyOf(file), course.kitText(file)]);
  return [[task.entry.file, entryStub(course, task)], ...tests];
}

/** They follow the record, so that a new step need not edit package.json. */
function startFiles(last: Step): ProjectTexts {
  const anyStep = (path: string): string => `\`${path.replace(/\d(?=\.\w+$)/, '${step}')}\``;
  if (!last.isPage) {
    const compiled = anyStep(`./dist/${last.outline.entry.replace(/\.ts$/, '.js')}`);
    return new Map([
      ['start.js', `// Lance le programme de l'étape en cours.\n${READ_STEP}await import(${compiled});\n`],
    ]);
  }
  const files = pageFiles(last);
  const start = files.get('start.js') ?? '';
  const followed = start
    .replace(`'${last.entry}'`, () => anyStep(last.entry))
    .replace(/\n\n/, `\n${READ_STEP}`);
  return files.set('start.js', followed);
}
