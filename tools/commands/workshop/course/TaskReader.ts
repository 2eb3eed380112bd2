import { posix } from 'node:path';
import { readRule } from '../design/DrawingRule.js';
import { type Blank, type Heading, lessonOf, type Task, type TestChoice } from './Task.js';

/** One task of a `tasksK.md`: its heading, its fields, its statement and its hint. */
const TASK =
  /^(?<id>\S+) : (?<title>.+)\n+(?<fields>(?:- .+ : .+\n)+)(?<statement>[^]+)\nIndice : (?<hint>[^]+)/;

type Fields = (name: string) => string[];

/** Reads the tasks of a course, step after step. */
export class TaskReader {
  private count: number = 0;

  public constructor(
    private readonly game: string,
    /** The sources and the tests of the last step. No two share a name. */
    private readonly paths: readonly string[],
  ) {}

  public read(step: number, text: string): Task[] {
    return text
      .split(/^## /m)
      .slice(1)
      .map((section) => this.taskOf(step, section));
  }

  private taskOf(step: number, section: string): Task {
    const { id, title = '', fields = '', statement = '', hint = '' } = TASK.exec(section)?.groups ?? {};
    if (id === undefined) throw new Error(`This task cannot be read: ${section}`);
    const field: Fields = (name) =>
      fields
        .split('\n')
        .flatMap((line) => (line.startsWith(`- ${name} : `) ? line.replace(/.*? : /, '') : []));
    const lesson = lessonOf(step, field('Leçon')[0]);
    const after = field('Après').flatMap((ids) => ids.split(', '));
    return this.withKind(
      { id, step, title, statement: statement.trim(), hint: hint.trim(), lesson, after },
      field,
    );
  }

  private withKind(heading: Heading, field: Fields): Task {
    const [entry] = field('Entrée');
    const [pattern = '', role = ''] = field('Patron').join().split(' ');
    if (field('Règle').length > 0) return { ...heading, kind: 'draw', rules: field('Règle').map(readRule) };
    if (field('Question').length > 0) return { ...heading, kind: 'explain', questions: field('Question') };
    if (entry !== undefined) {
      const file = `exercises/${this.game}/${entry}`;
      const tests = [{ file: `tests/${file}.test.ts`, words: '' }];
      return {
        ...heading,
        kind: 'create',
        pattern,
        role,
        entry: { name: entry, file: `${file}.ts`, member: entry },
        tests,
      };
    }
    const blanks = field('Code').flatMap((names) => names.split(', ').map((name) => this.blankOf(name)));
    const tests = field('Tests').flatMap((choices) => this.testsOf(choices));
    return { ...heading, kind: 'code', number: ++this.count, blanks, tests };
  }

  private blankOf(name: string): Blank {
    const dot = name.lastIndexOf('.');
    return { name, file: pathOf(name.slice(0, dot), this.paths), member: name.slice(dot + 1) };
  }

  /** `File > some words | other words`. */
  private testsOf(choices: string): TestChoice[] {
    const [name = '', titles = ''] = choices.split(' > ');
    return titles.split(' | ').map((words) => ({ file: pathOf(`${name}.test`, this.paths), words }));
  }
}

export function pathOf(name: string, paths: readonly string[]): string {
  const path = paths.find((candidate) => posix.basename(candidate, '.ts') === name);
  if (path === undefined) throw new Error(`The step has no file ${name}.ts`);
  return path;
}
