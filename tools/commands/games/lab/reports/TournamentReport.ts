import type { Estimate } from './SimulationReport.js';

type Score = Readonly<{ games: number; wins: number; winRate: Estimate }>;

/** One line of the cross table. In a game for one there are no opponents, and the game's means instead. */
export type Standing = Score &
  Readonly<{
    player: string;
    against: readonly (Score & Readonly<{ opponent: string }>)[];
    means?: Readonly<Record<string, number>>;
  }>;

/** The games that a player lost by forfeit, and the first cause. A file that cannot be loaded has no game to watch. */
export type Forfeit = Readonly<{
  player: string;
  games: number;
  isOut: boolean;
  cause: string;
  seed: number | null;
  watch: string | null;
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

  /** With `--forfeit` only. */
  readonly forfeits?: readonly Forfeit[];
  readonly gamesPerSecond: number;
}
