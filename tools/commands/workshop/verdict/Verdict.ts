import type { Task } from '../Task.js';
import type { Place } from '../Workshop.js';

/** Why a test fails. */
export type Cause = Readonly<
  | { kind: 'unwritten'; name: string }
  | { kind: 'wrong'; expected: string; received: string }
  | { kind: 'unmet'; lines: readonly string[] }
  | { kind: 'thrown'; error: string; place: Place | null }
  | { kind: 'endless' | 'bottomless' | 'missing' }
>;

/** A test, or a whole file of tests if its title is empty. It passed if it has no cause. */
export type TestResult = Place & Readonly<{ title: string; cause: Cause | null }>;

export type CompilerComplaint = Place & Readonly<{ message: string }>;

/** Where a student stands. */
export type Verdict = Readonly<{
  /** The first is the next one. */
  open: readonly Task[];
  /** Of the next task. `null` if only its types are wrong, or if the libraries are not installed yet. */
  failure: TestResult | null;
  typeErrors: readonly CompilerComplaint[];
}>;
