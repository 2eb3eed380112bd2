import type { Week } from '../../read/project/Week.js';

/** What the student asks for. */
export type RenduRequest = Readonly<{
  week: Week;
  authors: string | null;
  date: Date;
  verifies: boolean;
  notes: Readonly<{ file: string; text: string }> | null;
}>;
