import type { Passage } from './Passage.js';
import type { ProjectFiles } from './ProjectFiles.js';

const TEST_CALL = /^(\s*)(test|it)\b/;

/** The test of that exact title, or `null`. Tests are no part of the source model, so this goes by their layout. */
export function findTest(title: string, file: string, files: ProjectFiles): Passage | null {
  const lines = files.lines(file);
  const titled = lines.findIndex((line) =>
    ["'", '"', '`'].some((quote) => line.replaceAll('\\', '').includes(quote + title + quote)),
  );
  const first = lines.findLastIndex((line, index) => index <= titled && TEST_CALL.test(line));
  const indent = TEST_CALL.exec(lines[first] ?? '')?.[1];
  if (indent === undefined) return null;
  const closing = new RegExp(`^${indent}\\S.*;$`);
  const last = lines.findIndex((line, index) => index >= first && closing.test(line));
  return last < titled ? null : { name: title, path: file, line: first + 1, endLine: last + 1 };
}
