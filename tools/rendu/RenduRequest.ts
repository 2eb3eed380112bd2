import type { GameChoice } from './games/GameChoice.js';
import type { Week } from './Week.js';

/** What the student asks for. */
export type RenduRequest = Readonly<{
  week: Week;
  game: GameChoice;
  date: Date;
  verifies: boolean;
  notes: Readonly<{ file: string; text: string }> | null;
}>;
