import type { Seat } from '../../../model/core/Seat.js';

/** What a student's strategy did wrong. `place` is a file and a line. */
export type Mistake = Readonly<
  | { kind: 'threw'; error: string; place: string | null }
  | { kind: 'no-decision'; returned: string }
  | { kind: 'illegal-move'; move: string }
  | { kind: 'too-slow'; seconds: number }
  | { kind: 'stopped-thread'; cause: string }
  | { kind: 'no-strategy' }
  | { kind: 'several-strategies'; names: readonly string[] }
  | { kind: 'asynchronous' }
>;

/** A mistake made in the course of a game. */
export type StrategyFault = Readonly<{ seat: Seat; turn: number; mistake: Mistake }>;
