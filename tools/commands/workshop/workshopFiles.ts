import { reportOutline } from '../../read/project/reportOutline.js';
import type { Step } from '../../read/steps/Step.js';
import { type ProjectTexts, scaffolding } from '../../read/steps/stepProject.js';
import { withBlanks } from './blanks.js';
import type { Course } from './Course.js';
import { lessonFiles } from './lessonFiles.js';

/** It follows the record, so that a new step need not edit package.json. */
const START = (folder: string): string => `// Lance le programme de l'étape en cours.
import { readFileSync } from 'node:fs';

const { step } = JSON.parse(readFileSync('workshop.json', 'utf8'));
await import(\`./dist/${folder}/step\${step}.js\`);
`;

/** All of a new workshop. The steps before the first are given whole. */
export async function firstFiles(course: Course, first: Step): Promise<ProjectTexts> {
  const last = course.step(course.steps.length);
  const steps = await Promise.all(
    course.steps.slice(0, first.number).map((step) => stepFiles(course, step, step === first)),
  );
  const files = new Map([
    ...scaffolding(last, 'tsc && node start.js', 'recommended'), // The style is the student's own.
    ['start.js', START(last.outline.entry.replace(/\/[^/]*$/, ''))],
    ['README.md', course.text(first, 'readme.md')],
    ['.gitlab-ci.yml', course.text(first, 'gitlab-ci.yml')],
    ['rapports/rapport.md', reportOutline()],
    ['uml/.gitkeep', ''],
    ...steps.flatMap((added) => [...added]),
  ]);
  for (const { entry } of course.steps.slice(0, first.number - 1)) files.delete(entry);
  return files;
}

/** What a step adds to the one before: its code, its tests and its lesson. */
export async function stepFiles(course: Course, step: Step, isToWrite = true): Promise<ProjectTexts> {
  const earlier = course.steps[step.number - 2];
  const known = earlier === undefined ? [] : [...earlier.sources, ...earlier.tests()];
  const tasks = course.tasks.filter((task) => isToWrite && task.step === step.number);
  const blanks = tasks.flatMap((task) => task.blanks);
  const textOf = (path: string): string => {
    const own = blanks.filter(({ file }) => file === path);
    return withBlanks(step.text(path).replaceAll('\r', ''), own);
  };
  const added = [...step.sources, ...step.tests()].filter((path) => !known.includes(path));
  const code = new Map(added.map((path) => [path, textOf(path)]));
  return new Map([...code, ...(await lessonFiles(course, step, tasks, code))]);
}
