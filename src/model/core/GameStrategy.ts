import type { GameTypes } from './GameTypes.js';
import type { Random } from './Random.js';

/** All that a strategy is given. It is never handed the game itself, so it cannot cheat. */
export type Situation<G extends GameTypes> = Readonly<{
  view: G['view'];

  /** The legal moves to choose among, in the game's own order. Never empty. */
  moves: readonly G['move'][];

  /** Made afresh for this decision, so that a resumed game decides as the original would have. */
  random: Random;
}>;

export type Decision<G extends GameTypes> = Readonly<{
  move: G['move'];

  /** The game's own reasons are data, which the view translates. A string is shown as it is. */
  reason: G['reason'] | string;
}>;

/**
 * @pattern Strategy Strategy
 * Chooses a move for a seat, and says why. It keeps nothing from one decision to the next.
 */
export interface GameStrategy<G extends GameTypes> {
  decide(situation: Situation<G>): Decision<G>;
}
