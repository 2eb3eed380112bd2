import type { ReadonlyActor } from './ReadonlyActor.js';

export interface ReadonlyPacMan extends ReadonlyActor {
  /** True from the first move that a wall stops, and not from the one that brought him to it. */
  readonly isBlocked: boolean;
}
