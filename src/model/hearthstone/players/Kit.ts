import type { Hero } from '../heroes/Hero.js';
import type { MinionKit } from '../minions/MinionKit.js';
import type { PlayerState } from './PlayerState.js';

/** What a game is built with. None of it changes during the game. */
export interface Kit extends MinionKit {
  readonly heroes: readonly Hero[];
  readonly playerStates: readonly PlayerState[];
}
