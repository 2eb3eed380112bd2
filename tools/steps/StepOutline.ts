import type { Localised } from '../../src/view/core/Language.js';

/** One stage of an assignment: a program of its own, made of all that its entry file imports. */
export type StepOutline = Readonly<{
  /** From `src/`. */
  entry: string;
  summary: Localised<string>;
  /** For the French README of its project: what can be typed, and what for. */
  controls: readonly (readonly [string, string])[];
}>;
