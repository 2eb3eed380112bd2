import type { Localised } from '../../src/view/core/Language.js';
import type { StepOutline } from '../steps/StepOutline.js';
import type { GameOutline } from '../uml/Scope.js';

/** Why a game uses a pattern. Class names go in `backticks`, and must exist. */
export type PatternProse = Readonly<{ problem: string; answer: string; cost: string }>;

export type PatternNote = Readonly<{
  prose: Localised<PatternProse>;

  /** The code to show, which is read from the source: `Class` or `Class.method`. */
  excerpt: string;

  /** The exact title of the test that shows the pattern at work. */
  test: string;
}>;

export type Exchange = Readonly<{ question: string; answer: string }>;

/** In a game that has steps, a question may speak of what only a later one brings. */
export type JuryQuestion = Localised<Exchange> & Readonly<{ fromStep?: number | undefined }>;

/** What only a game's author can say of its design. The participants come from the `@pattern` tags. */
export interface GameGuide extends GameOutline {
  /** By the name that the tags give to the pattern. */
  readonly patterns: Readonly<Record<string, PatternNote>>;
  readonly questions: readonly JuryQuestion[];

  /** The supplied scenario whose first turn the defence steps through. */
  readonly demonstration?: string;
  /** The assignment as programs of growing size, for `pookemon step`. */
  readonly steps?: readonly StepOutline[];
}
