import type { Estimate } from './SimulationReport.js';

type Score = Readonly<{ games: number; wins: number; winRate: Estimate }>;

/** One line of the cross table. In a game for one there are no opponents, and the game's means instead. */
export type Standing = Score &
  Readonly<{
    player: string;
    against: readonly (Score & Readonly<{ opponent: string }>)[];
    means?: Readonly<Record<string, number>>;
  }>;

/** What `tournament --json` prints. */
export interface TournamentReport {
  readonly game: string;
  readonly rules: readonly string[];
  readonly seed: number;
  readonly games: number;
  readonly players: readonly string[];

  /** The best first. */
  readonly standings: readonly Standing[];
  readonly gamesPerSecond: number;
}
