/** A rate between 0 and 1, with the bounds of its 95% interval. */
export type Estimate = Readonly<{ rate: number; low: number; high: number }>;

/** A bar of a histogram. Both bounds are included. */
export type Bin = Readonly<{ from: number; to: number; games: number }>;

/** A record value, and the seed of the game that set it. */
export type Extreme = Readonly<{ value: number; seed: number }>;

export type Lengths = Readonly<{
  measure: string;
  shortest: Extreme;
  longest: Extreme;
  histogram: readonly Bin[];
}>;

/** What `simulate --json` prints. The lists by seat follow the order of `players`. */
export interface SimulationReport {
  readonly game: string;
  readonly rules: readonly string[];
  readonly seed: number;
  readonly games: number;
  readonly players: readonly string[];
  readonly wins: readonly number[];

  /** The games that nobody won. */
  readonly draws: number;
  readonly firstPlayerWins: number;
  readonly means: Readonly<Record<string, number>>;
  readonly winRates: readonly Estimate[];

  /** Whoever goes first's share of the won games, less a fair share. A game for one has none. */
  readonly firstPlayerEdge?: Estimate;

  /** Absent if no game was finished. */
  readonly length?: Lengths;

  /** By seat, the seed of the first game that it did not win. */
  readonly firstSetbacks: readonly (number | null)[];
  readonly gamesPerSecond: number;
}
