import type { SourceProblem } from '../read/code/SourceError.js';
import type { Compilation } from '../read/compile/Compilation.js';
import type { Code } from '../read/project/codeIn.js';
import { hasHeadings, isBlank, missingParts, type ReportPart } from '../read/project/missingParts.js';
import type { Verdict } from './compare/Difference.js';
import type { Finding } from './design/patterns/Findings.js';
import type { Remark } from './design/remarks/Remark.js';
import { KNOWN_PATTERNS, textbookRoles } from './patterns/patternTable.js';
import { type UnknownName, unknownNames } from './unknownNames.js';

/** What a marker would note about a project. Paths start at the project's folder. */
export type Inspection = Readonly<{
  code: Code & Readonly<{ problems: readonly SourceProblem[] }>;
  compilation: Compilation;
  diagram: (Verdict & Readonly<{ file: string }>) | null;
  report: ReportFacts | null;
  patterns: readonly Finding[];
  remarks: readonly Remark[];
}>;

/** With no headings, its parts cannot be told, and none is said to be missing. */
export type ReportFacts = Readonly<{
  file: string;
  hasHeadings: boolean;
  missingParts: readonly ReportPart[];
  unknownNames: readonly UnknownName[];
}>;

/** With no code to read, no name is said to be absent from it. */
export function reportFacts(file: string, text: string, code: Code | null): ReportFacts {
  const canBeTold = hasHeadings(text) || isBlank(text);
  return {
    file,
    hasHeadings: canBeTold,
    missingParts: canBeTold ? missingParts(text) : [],
    unknownNames: code === null ? [] : unknownNames(text, wordsOf(code)),
  };
}

function wordsOf({ model, tests }: Code): Set<string> {
  const ofPaths = [...model.files.map(({ path }) => path), ...tests].flatMap((path) => path.split(/[/.]/));
  const ofPatterns = KNOWN_PATTERNS.flatMap((pattern) => [pattern, ...textbookRoles(pattern)]);
  const words = [...model.files.flatMap(({ names }) => names), ...ofPaths, ...ofPatterns];
  return new Set(words.map((word) => word.toLowerCase()));
}
