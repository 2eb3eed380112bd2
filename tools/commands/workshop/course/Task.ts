import type { DrawingRule } from '../design/DrawingRule.js';

export type Place = Readonly<{ file: string; line: number }>;

/** A body that the student writes. `name` is `File.member`, and `file` its path in the project. */
export type Blank = Readonly<{ name: string; file: string; member: string }>;

/** The tests of a file whose titles hold these words. */
export type TestChoice = Readonly<{ file: string; words: string }>;

export type Heading = Readonly<{
  id: string;
  step: number;
  title: string;
  statement: string;
  hint: string;
  /** The path of the lesson that prepares for it. */
  lesson: string;
  /** The tasks of its step that must be done before it can pass. */
  after: readonly string[];
}>;

/** Methods to write. Its number counts these tasks from 1, through the whole course. */
export type CodeTask = Heading &
  Readonly<{ kind: 'code'; number: number; blanks: readonly Blank[]; tests: readonly TestChoice[] }>;

export type DrawTask = Heading & Readonly<{ kind: 'draw'; rules: readonly DrawingRule[] }>;

/** Classes of the student's choosing, which the tests reach through one function. */
export type CreateTask = Heading &
  Readonly<{ kind: 'create'; pattern: string; role: string; entry: Blank; tests: readonly TestChoice[] }>;

export type ExplainTask = Heading & Readonly<{ kind: 'explain'; questions: readonly string[] }>;

/** None of these holds up the next step. */
export type DesignTask = DrawTask | CreateTask | ExplainTask;

export type Task = CodeTask | DesignTask;

export const UNWRITTEN = 'À écrire : ';

/** One drawing grows from step to step, as the report does. */
export const DRAWING = 'uml/conception.puml';
export const REPORT = 'rapports/rapport.md';

/** What a blank throws until it is written. It is also how its place is found. */
export function stubOf({ name }: Blank): string {
  return `throw new Error('${UNWRITTEN}${name}');`;
}

export function blanksOf(task: Task): readonly Blank[] {
  if (task.kind === 'create') return [task.entry];
  return task.kind === 'code' ? task.blanks : [];
}

/** Where the student writes. */
export function filesOf(task: Task): string[] {
  if (task.kind === 'draw') return [DRAWING];
  if (task.kind === 'explain') return [REPORT];
  return [...new Set(blanksOf(task).map(({ file }) => file))];
}

/** A design task is optional, so its test comes under a name that the folder's `npm test` passes over. */
export function copyOf(test: string): string {
  return test.startsWith('tests/exercises/') ? test.replace(/\.test\.ts$/, '.check.ts') : test;
}

/** A step has a first lesson, and may have others, each with a topic. */
export function lessonOf(step: number, topic = ''): string {
  return `lecons/etape${step}${topic === '' ? '' : `-${topic}`}.md`;
}
