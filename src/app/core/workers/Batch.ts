import type { Series } from '../../../controller/core/simulation/Simulator.js';
import type { Totals } from '../../../controller/core/simulation/Tally.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { StrategyFault } from '../../../view/core/simulation/StrategyFault.js';

/** Some games to be played, and by whom. */
export type Order = Series<GameTypes> & Readonly<{ players: readonly string[]; withEvents: boolean }>;

/** The answer to an order. It stops short at the first game in which a strategy fails. */
export type Batch = Readonly<{
  /** Totals, not results: the thread that collects them has no work and no garbage for each game. */
  totals: Totals;
  /** JSON Lines, or nothing if they were not asked for. */
  events: string;
  failure: Readonly<{ seed: number; fault: StrategyFault }> | null;
  milliseconds: number;
}>;
