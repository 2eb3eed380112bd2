import type { GameTypes } from './GameTypes.js';

/** All that is chosen before a game. With the moves, it reproduces the game exactly. */
export interface Setup<G extends GameTypes> {
  readonly seed: number;
  readonly seats: number;

  /** The variants in force, by their names in `--rules`. */
  readonly rules: readonly string[];
  readonly settings: G['settings'];

  /** A position to start from, in place of the usual opening. */
  readonly scenario?: G['scenario'];
}
