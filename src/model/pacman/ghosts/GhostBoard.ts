import type { Random } from '../../core/Random.js';
import type { ActorBoard } from '../actors/ActorBoard.js';
import type { ReadonlyActor } from '../actors/ReadonlyActor.js';
import type { HuntingState } from './GhostState.js';
import type { ReadonlyGhost } from './ReadonlyGhost.js';

/** What a ghost knows of the board that it is on. */
export interface GhostBoard extends ActorBoard {
  readonly pacMan: ReadonlyActor;
  readonly ghosts: readonly ReadonlyGhost[];
  readonly random: Random;
  readonly timetable: Readonly<{ state: HuntingState }>;
  readonly house: Readonly<{ isElroySuspended: boolean }>;
}
