import type { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { Passage } from './Passage.js';

const TEST_CALL = /^(\s*)(test|it)\b/;

/** The test of that exact title or, in Java, of that name. Tests are no part of the model, so this goes by their layout. */
export function findTest(title: string, files: ProjectFiles): Passage | null {
  for (const path of files.tests) {
    const lines = files.lines(path);
    const span = path.endsWith('.java') ? javaMethod(title, lines) : jestCall(title, lines);
    if (span !== null) return { name: title, path, line: span.first + 1, endLine: span.last + 1 };
  }
  return null;
}

type Span = Readonly<{ first: number; last: number }>;

function jestCall(title: string, lines: readonly string[]): Span | null {
  const titled = lines.findIndex((line) =>
    ["'", '"', '`'].some((quote) => line.replaceAll('\\', '').includes(quote + title + quote)),
  );
  const first = lines.findLastIndex((line, index) => index <= titled && TEST_CALL.test(line));
  const indent = TEST_CALL.exec(lines[first] ?? '')?.[1];
  if (indent === undefined) return null;
  const closing = new RegExp(`^${indent}(\\S.*)?\\);?$`);
  const last = lines.findIndex((line, index) => index >= titled && closing.test(line));
  return last === -1 ? null : { first, last };
}

function javaMethod(name: string, lines: readonly string[]): Span | null {
  const first = lines.findIndex((line) => line.includes(`void ${name.replace(/^.*\.|\(\)$/g, '')}(`));
  const indent = /^\s*/.exec(lines[first] ?? '')?.[0] ?? '';
  const last = lines.findIndex((line, index) => index > first && line.trimEnd() === `${indent}}`);
  return first === -1 ? null : { first, last: Math.max(first, last) };
}
