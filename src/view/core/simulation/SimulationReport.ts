/** What `simulate --json` prints. `wins` follows the order of `players`. */
export interface SimulationReport {
  readonly game: string;
  readonly rules: readonly string[];
  readonly seed: number;
  readonly games: number;
  readonly players: readonly string[];
  readonly wins: readonly number[];
  readonly draws: number;
  readonly firstPlayerWins: number;
  readonly means: Readonly<Record<string, number>>;
  readonly gamesPerSecond: number;
}
