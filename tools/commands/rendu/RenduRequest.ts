import type { Step } from '../../read/steps/Step.js';
import type { GameChoice } from './games/GameChoice.js';
import type { Week } from '../../read/project/Week.js';

/** What the student asks for. */
export type RenduRequest = Readonly<{
  week: Week;
  game: GameChoice;

  /** `null` hands in the whole game. */
  step: Step | null;
  authors: string | null;
  date: Date;
  verifies: boolean;
  notes: Readonly<{ file: string; text: string }> | null;
}>;
