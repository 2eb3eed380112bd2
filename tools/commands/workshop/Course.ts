import { posix } from 'node:path';
import type { Step } from '../../read/steps/Step.js';
import type { Task } from './Task.js';

/** One task of a `tasksK.md`: its heading, its blanks, its tests, its statement and its hint. */
const TASK =
  /^(?<id>\S+) : (?<title>.+)\n+- Code : (?<code>.+)\n(?<tests>(?:- Tests : .+\n)+)(?<statement>[^]+)\nIndice : (?<hint>[^]+)/;

/** The steps as a course: what `workshop/GAME/` says of each. */
export class Course {
  public readonly tasks: readonly Task[];

  public constructor(public readonly steps: readonly Step[]) {
    this.tasks = steps
      .flatMap((step) => this.tasksOf(step))
      .map((task, index) => ({ ...task, number: index + 1 }));
  }

  public step(number: number): Step {
    const step = this.steps[number - 1];
    if (step === undefined) throw new RangeError(`There is no step ${number}`);
    return step;
  }

  public text(step: Step, name: string): string {
    return step.text(`workshop/${step.game}/${name}`).replaceAll('\r', '');
  }

  private tasksOf(step: Step): Omit<Task, 'number'>[] {
    const paths = [...step.sources, ...step.tests()];
    const sections = this.text(step, `tasks${step.number}.md`).split(/^## /m).slice(1);
    return sections.map((section) => {
      const parts = TASK.exec(section)?.groups ?? {};
      const { id, title = '', code = '', tests = '', statement = '', hint = '' } = parts;
      if (id === undefined) throw new Error(`This task cannot be read: ${section}`);
      return {
        id,
        step: step.number,
        title,
        statement: statement.trim(),
        hint: hint.trim(),
        blanks: code.split(', ').map((name) => {
          const dot = name.lastIndexOf('.');
          return { name, file: pathOf(name.slice(0, dot), paths), member: name.slice(dot + 1) };
        }),
        tests: [...tests.matchAll(/: (\S+) > (.+)/g)].flatMap(([, file = '', choices = '']) =>
          choices.split(' | ').map((words) => ({ file: pathOf(`${file}.test`, paths), words })),
        ),
      };
    });
  }
}

/** No two files of a step share a name. */
export function pathOf(name: string, paths: readonly string[]): string {
  const path = paths.find((candidate) => posix.basename(candidate, '.ts') === name);
  if (path === undefined) throw new Error(`The step has no file ${name}.ts`);
  return path;
}
