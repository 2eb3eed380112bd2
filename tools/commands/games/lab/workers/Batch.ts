import type { Series } from '../counting/Simulator.js';
import { Tally, type Totals } from '../counting/Tally.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import type { StrategyFault } from '../../scripts/strategies/StrategyFault.js';

/** Some games to be played, and by whom. */
export type Order = Series<GameTypes> & Readonly<{ players: readonly string[]; withEvents: boolean }>;

/** A game in which a strategy failed, or which was given up after so many `moves`. */
export type Failure = Readonly<{ seed: number; fault: StrategyFault } | { seed: number; moves: number }>;

/** The answer to an order. It stops short at the first game that fails, and may have lost those before it. */
export type Batch = Readonly<{
  /** Totals, not results: the thread that collects them has no work and no garbage for each game. */
  totals: Totals;
  /** JSON Lines, or nothing if they were not asked for. */
  events: string;
  failure: Failure | null;
  milliseconds: number;
}>;

export function emptyBatch(failure: Failure | null): Batch {
  return { totals: new Tally(0), events: '', failure, milliseconds: 0 };
}
