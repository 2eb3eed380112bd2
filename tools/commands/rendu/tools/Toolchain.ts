import type { Check } from '../RenduError.js';

/** What a tool printed when it failed, or `null` if all went well. */
export type Failure = string | null;

/** Where the project is, and where its tools may put temporary files. Both are removed afterwards. */
export type Copy = Readonly<{ folder: string; temporary: string }>;

/** The project's own tools, run in a copy of it. */
export interface Toolchain {
  check(check: Check, copy: Copy): Promise<Failure>;

  /** Rewrites all that is generated from the code. */
  generate(copy: Copy): Promise<Failure>;
  format(paths: readonly string[], copy: Copy): Promise<Failure>;
}
