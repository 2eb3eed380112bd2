import type { SourceType } from '../../read/code/SourceModel.js';

/** Some lines of a file of the project, counted from 1. `name` says what they are: `Board.attack`. */
export type Passage = Readonly<{ name: string; path: string; line: number; endLine: number }>;

export function passageOf({ name, file, line, endLine }: SourceType): Passage {
  return { name, path: file, line, endLine };
}

/** As editors and terminals understand it. */
export function locationOf({ path, line }: Passage): string {
  return `${path}:${line}`;
}

/** The first line to show: that of the comment just above the passage, if it has one. */
export function firstLineOf({ line }: Passage, fileLines: readonly string[]): number {
  return fileLines.slice(0, line - 1).findLastIndex((text) => !/^\s*(\/\*\*|\*)/.test(text)) + 2;
}

/** The spaces that all of these lines start with. */
export function marginOf(lines: readonly string[]): number {
  return Math.min(...lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0));
}
