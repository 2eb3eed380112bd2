import { posix } from 'node:path';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Course } from '../../../tools/commands/workshop/course/Course.js';
import type { CreateTask, Task } from '../../../tools/commands/workshop/course/Task.js';
import { read } from './pupil.js';

/**
 * Another right answer to a design task, or a wrong one with the words that it should be told. They are kept in
 * `GAME/answers.txt`, each under `== ID right` or `== ID wrong: WORDS`.
 */
export function answerTo(course: Course, { id }: Task, kind: 'right' | 'wrong') {
  const sections = read(packagePath(), `tests/tools/workshop/${course.game}/answers.txt`).split(/^== /m);
  const section = sections.find((text) => text.startsWith(`${id} ${kind}`));
  if (section === undefined) throw new Error(`There is no ${kind} answer to ${id}`);
  const [heading = '', ...lines] = section.split('\n');
  return { text: lines.join('\n'), words: heading.replace(/^[^:]*:? ?/, '') };
}

/** The code goes in a file of the student's, with the imports that it needs, and the entry hands its function on. */
export function filesOfAnswer(course: Course, { id, step, entry }: CreateTask, code: string) {
  const imports = course.step(step).sources.flatMap((path) =>
    [...course.kitText(path).matchAll(/^export (?:abstract )?(\w+) (\w+)/gm)]
      .filter(([, , name = '']) => new RegExp(`(?<![.'])\\b${name}\\b`).test(code))
      .map(([, kind = '', name = '']) => {
        const from = posix.relative('src/mine', path).replace(/ts$/, 'js');
        return `import ${/type|interface/.test(kind) ? 'type ' : ''}{ ${name} } from '${from}';\n`;
      }),
  );
  return {
    [`src/mine/${id}.ts`]: imports.join('') + code,
    [entry.file]: `export { ${entry.member} } from '../../src/mine/${id}.js';\n`,
  };
}
