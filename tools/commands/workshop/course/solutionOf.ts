import { posix } from 'node:path';
import { reachable } from '../../../read/code/reachable.js';
import { memberText } from './blanks.js';
import type { Course } from './Course.js';
import type { CodeTask, CreateTask, DrawTask } from './Task.js';

/** Our answer to a task, as lines to show. */
export function solutionOf(course: Course, task: CodeTask | CreateTask | DrawTask): string[] {
  if (task.kind === 'draw') return course.text(`${task.id}.puml`).split('\n');
  if (task.kind === 'create')
    return answerFiles(course, task).flatMap((file) => [`// ${file}`, ...course.kitText(file).split('\n')]);
  return task.blanks.flatMap(({ file, member }, index) => [
    ...(file === task.blanks[index - 1]?.file ? [] : [`// ${file}`]),
    ...memberText(member, course.kitText(file)).split('\n'),
    '',
  ]);
}

/** The entry, and the classes that lie beside it. */
export function answerFiles(course: Course, { entry }: CreateTask): string[] {
  const beside = (file: string): string[] =>
    [...course.kitText(file).matchAll(/ from '\.\/(.+)\.js'/g)].map(([, name = '']) =>
      posix.join(posix.dirname(file), `${name}.ts`),
    );
  return [...reachable([entry.file], beside)];
}
