import type { Place, TestChoice } from '../course/Task.js';

/** The runner reports on this file descriptor, which leaves the usual ones to the student's code. */
export const REPORT_CHANNEL = 3;

/** The tests that judge one task. */
export type Check = Readonly<{ id: string; tests: readonly TestChoice[] }>;

/** A step's program. A console gets `typed` over and over, and a page gets it as keys. */
export type Program = Readonly<{ entry: string; isPage: boolean; typed: readonly string[] }>;

/** The id under which the program's run is reported. No task can bear it. */
export const PROGRAM = 'the program';

export type Job = Readonly<{
  /** The code comes from the student's folder, and the tests from the kit. */
  folder: string;
  kit: string;
  scratch: string;
  checks: readonly Check[];
  /** The functions that the student writes in a file of tests, by its path. */
  ownTests: Readonly<Record<string, readonly string[]>>;
  /** It is run once every check of `after` has passed. */
  program: (Program & Readonly<{ after: readonly string[] }>) | null;
}>;

/** Why a test fails. */
export type Cause = Readonly<
  | { kind: 'unwritten'; name: string }
  | { kind: 'wrong'; expected: string; received: string }
  | { kind: 'unmet'; lines: readonly string[] }
  | { kind: 'thrown'; error: string; place: Place | null }
  | { kind: 'endless' | 'bottomless' | 'exit' | 'timer' | 'missing' }
>;

/** The title is empty for a file that does not load. The line is that of the kit's file, or 0 if it is not known. */
export type Failure = Place & Readonly<{ title: string; cause: Cause }>;

/** `printed` is what the student's code wrote on the console: in the test that fails, or else in the first to write. */
export type Outcome = Readonly<{ id: string; failure: Failure | null; printed: readonly string[] }>;
