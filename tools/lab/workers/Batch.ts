import type { Series } from '../counting/Simulator.js';
import type { Totals } from '../counting/Tally.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import type { StrategyFault } from '../../scripts/strategies/StrategyFault.js';

/** Some games to be played, and by whom. */
export type Order = Series<GameTypes> & Readonly<{ players: readonly string[]; withEvents: boolean }>;

/** A game in which a strategy failed, or which was given up after so many `moves`. */
export type Failure = Readonly<{ seed: number; fault: StrategyFault } | { seed: number; moves: number }>;

/**
 * The answer to an order. It stops short at the first game that fails. If its thread had to be ended, it holds
 * nothing but the failure: the batch's earlier games are lost with the thread.
 */
export type Batch = Readonly<{
  /** Totals, not results: the thread that collects them has no work and no garbage for each game. */
  totals: Totals;
  /** JSON Lines, or nothing if they were not asked for. */
  events: string;
  failure: Failure | null;
  milliseconds: number;
}>;
