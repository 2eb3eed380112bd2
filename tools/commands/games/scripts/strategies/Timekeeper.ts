import type { SeatView } from '../../../../../src/model/core/SeatView.js';

const USUAL_SECONDS = 5;
const MAX_SECONDS = 1_000_000;

/** Sees to it that a student's code cannot run for ever. */
export interface Timekeeper {
  /** The console for that code. A wait for whoever reads it is not held against the code. */
  readonly console: Console;

  /** Runs a task for the seat to act. `null` if it had to be stopped. */
  time<Result>(task: () => Result, moment: Pick<SeatView, 'seatToAct' | 'turn'>): Result | null;
}

/** The time allowed for one decision. Whoever uses a debugger needs more. */
export function secondsToDecide(): number {
  const seconds = Number(process.env.POOKEMON_DECISION_SECONDS);
  return seconds > 0 ? Math.min(seconds, MAX_SECONDS) : USUAL_SECONDS;
}
