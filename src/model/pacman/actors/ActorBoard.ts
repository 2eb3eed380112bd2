import type { Level } from '../levels/Level.js';
import type { Layout } from '../maze/Layout.js';
import type { ReadonlyMaze } from '../maze/ReadonlyMaze.js';

/** What an actor knows of the board that it is on. */
export interface ActorBoard {
  readonly layout: Layout;
  readonly maze: ReadonlyMaze;
  readonly level: Level;
  readonly isFrightOn: boolean;
}
