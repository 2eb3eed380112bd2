import type { Check } from '../RenduError.js';

/** What a tool printed when it failed, or `null` if all went well. */
export type Failure = string | null;

/** The project's own tools, run in a copy of it. */
export interface Toolchain {
  check(check: Check, folder: string): Promise<Failure>;

  /** Rewrites all that is generated from the code. */
  generate(folder: string): Promise<Failure>;
  format(paths: readonly string[], folder: string): Promise<Failure>;
}
