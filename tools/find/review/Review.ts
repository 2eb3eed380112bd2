import type { Compilation } from '../../read/compile/Compilation.js';
import type { Remark } from '../design/remarks/Remark.js';
import type { Inspection } from '../Inspection.js';

/** `commits` are those that came after the deadline. */
export type Lateness = Readonly<{ minutes: number; commits: number }>;

/** Merges are not counted. */
export type Author = Readonly<{ name: string; commits: number }>;

export type MemberChanges = Readonly<{ type: string; added: readonly string[]; removed: readonly string[] }>;

export type Changes = Readonly<{
  /** The branch of the rendu before. */
  since: string;
  lines: number;
  addedTypes: readonly string[];
  removedTypes: readonly string[];
  members: readonly MemberChanges[];
  editedFiles: readonly string[];
  /** What is handed in again as it was. */
  unchanged: readonly ('code' | 'diagram' | 'report')[];
}>;

/** The facts of one rendu. What could not be read is `null`, and `problems` says why. */
export type RenduReview = Pick<Inspection, 'diagram' | 'report'> &
  Readonly<{
    branch: string;
    week: number;
    isFinal: boolean;
    commit: string;
    /** Of its last commit, as the student's machine recorded it. */
    date: string;
    deadline: string | null;
    late: Lateness | null;
    /** Of the project, where its paths start. It is empty at the root of the repository. */
    folder: string;
    /** What the course's layout has and the branch has not. */
    lacks: readonly string[];
    renamed: readonly Readonly<{ found: string; expected: string }>[];
    /** Without tests and blank lines. */
    size: Readonly<Record<'files' | 'lines' | 'types' | 'tests', number>> | null;
    compilation: Compilation | null;
    remarks: readonly Remark[];
    patterns: readonly Readonly<{ pattern: string }>[];
    changes: Changes | null;
    /** Since the rendu before. */
    authors: readonly Author[];
    problems: readonly string[];
  }>;

/** A branch with commits that are in no rendu, and not older than the last. */
export type LaterWork = Readonly<{ branch: string; commits: number; date: string }>;

/** `share` is the part of the rendu `branch` that the other team has too, from 0 to 1. */
export type Twin = Readonly<{ team: string; branch: string; share: number }>;

export type TeamReview = Readonly<{
  team: string;
  rendus: readonly RenduReview[];
  /** The weeks for which there should be a rendu, and is none. */
  missingWeeks: readonly number[];
  laterWork: readonly LaterWork[];
  sameSources: readonly Twin[];
  /** The branches that speak of a rendu, and are not the one of their week. */
  otherBranches: readonly string[];
  problems: readonly string[];
}>;
