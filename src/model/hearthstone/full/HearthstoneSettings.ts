import type { HeroName } from '../names.js';

export interface HearthstoneSettings {
  /** By seat. A seat that has none here chooses its own, and a scenario's own heroes stay. */
  readonly heroes: readonly HeroName[];

  /** The game is a draw after so many turns, those of both players together. 0 is no limit. */
  readonly turnLimit: number;
}
