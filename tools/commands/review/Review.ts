import type { Verdict } from '../../find/compare/Difference.js';
import type { ReportPart } from '../../read/project/missingParts.js';

/** The facts of one rendu. What could not be read is `null`, and `problems` says why. */
export type RenduReview = Readonly<{
  branch: string;
  week: number;
  date: string;

  /** Of the project, where its paths start. It is empty at the root of the repository. */
  folder: string;

  /** What the course's layout has and the branch has not. */
  lacks: readonly string[];
  renamed: readonly Readonly<{ found: string; expected: string }>[];

  /** Without tests and blank lines. */
  size: Readonly<Record<'files' | 'lines' | 'types', number>> | null;
  diagram: (Verdict & Readonly<{ file: string }>) | null;

  /** Without headings, its parts cannot be told: none is said to be missing. */
  report: Readonly<{ file: string; hasHeadings: boolean; missingParts: readonly ReportPart[] }> | null;
  problems: readonly string[];
}>;

export type TeamReview = Readonly<{
  team: string;
  rendus: readonly RenduReview[];

  /** The branches that speak of a rendu, and are not the one of their week. */
  otherBranches: readonly string[];
  problems: readonly string[];
}>;
