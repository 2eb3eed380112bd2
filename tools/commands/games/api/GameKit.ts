import type { GameResult } from '../../../../src/model/core/GameResult.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../../src/model/core/ReadonlyGame.js';
import type { TurnBasedGame } from '../../../../src/model/core/TurnBasedGame.js';
import type { SimulationReport } from '../lab/reports/SimulationReport.js';

/** What is left out is as in `pookemon simulate`. */
export type GameOptions<G extends GameTypes> = Readonly<{
  seed?: number;
  rules?: readonly string[];
  settings?: Partial<G['settings']>;

  /** The `position` of a scenario file. */
  scenario?: object;
}>;

/** The name of one of the game's strategies, or a strategy of your own. */
export type Entrant<G extends GameTypes> = string | GameStrategy<G>;

/** One of the package's games, for a program. A wrong option throws an `Error` that names it. */
export interface GameKit<G extends GameTypes> {
  strategy(name: string): GameStrategy<G>;

  /** A turn-based game, to watch, start and play move by move. */
  create(options?: GameOptions<G> & Readonly<{ seats?: number }>): TurnBasedGame<G>;

  /** Plays one game to its end. `beforeStart` is the moment to watch it. */
  play(
    players: readonly Entrant<G>[],
    options?: GameOptions<G>,
    beforeStart?: (game: ReadonlyGame<G>) => void,
  ): GameResult;

  /** Gives what `pookemon simulate --json` prints. */
  simulate(players: readonly Entrant<G>[], games: number, options?: GameOptions<G>): SimulationReport;
}
