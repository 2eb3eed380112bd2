/** A body that the student writes. `name` is `File.member`, and `file` its path in the project. */
export type Blank = Readonly<{ name: string; file: string; member: string }>;

/** The tests of a file whose titles hold these words. */
export type TestChoice = Readonly<{ file: string; words: string }>;

export type Task = Readonly<{
  id: string;
  /** From 1, through the whole course. */
  number: number;
  step: number;
  title: string;
  statement: string;
  hint: string;
  blanks: readonly Blank[];
  tests: readonly TestChoice[];
}>;

export const UNWRITTEN = 'À écrire : ';

/** What a blank throws until it is written. It is also how its place is found. */
export function stubOf({ name }: Blank): string {
  return `throw new Error('${UNWRITTEN}${name}');`;
}

export function filesOf({ blanks }: Task): string[] {
  return [...new Set(blanks.map(({ file }) => file))];
}

export function lessonOf(step: number): string {
  return `lecons/etape${step}.md`;
}
