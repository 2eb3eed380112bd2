import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { StrategyFault } from '../../../view/core/simulation/StrategyFault.js';

/** Some consecutive games of a simulation, to be played. `first` counts from 0. */
export type Order = Readonly<{
  setup: Setup<GameTypes>;
  players: readonly string[];
  first: number;
  count: number;
  withEvents: boolean;
}>;

/** The answer to an order. It stops short at the first game in which a strategy fails. */
export type Batch = Readonly<{
  games: readonly Readonly<{ seed: number; result: GameResult }>[];

  /** JSON Lines, or nothing if they were not asked for. */
  events: string;
  failure: Readonly<{ seed: number; fault: StrategyFault }> | null;
  milliseconds: number;
}>;
