import type { Seat } from '../../../../../src/model/core/Seat.js';

/** What a student's strategy did wrong. `place` is a file and a line. */
export type Mistake = Readonly<
  | { kind: 'threw'; error: string; place: string | null }
  | { kind: 'no-decision'; returned: string }
  | { kind: 'illegal-move'; move: string }
  | { kind: 'too-slow'; seconds: number }
  | { kind: 'exited'; call: string }
  | { kind: 'stopped-thread'; cause: string }
  | { kind: 'no-strategy' }
  | { kind: 'several-strategies'; names: readonly string[] }
  | { kind: 'asynchronous' }
>;

/** What JavaScript says to a strategy that writes to the view, or calls a method of the game's own on it. */
export function isTampering(mistake: Mistake): boolean {
  return (
    mistake.kind === 'threw' &&
    /^TypeError: .*(read only|only a getter|not extensible|is not a function)/.test(mistake.error)
  );
}

/** A mistake made in the course of a game. */
export type StrategyFault = Readonly<{ seat: Seat; turn: number; mistake: Mistake }>;
