import type { Verdict } from '../compare/Difference.js';
import type { REPORT_PARTS } from '../rendu/report/reportOutline.js';

export type ReportPart = keyof typeof REPORT_PARTS;

/** The facts of one rendu. What could not be read is `null`, and `problems` says why. */
export type RenduReview = Readonly<{
  branch: string;
  week: number;
  date: string;

  /** What the course's layout has and the branch has not. */
  lacks: readonly string[];
  renamed: readonly Readonly<{ found: string; expected: string }>[];

  /** Without tests and blank lines. */
  size: Readonly<Record<'files' | 'lines' | 'types', number>> | null;
  diagram: (Verdict & Readonly<{ file: string }>) | null;
  report: Readonly<{ file: string; missingParts: readonly ReportPart[] }> | null;
  problems: readonly string[];
}>;

export type TeamReview = Readonly<{
  team: string;
  rendus: readonly RenduReview[];
  problems: readonly string[];
}>;
