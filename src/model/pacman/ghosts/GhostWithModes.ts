import type { Ghost } from '../chase/Ghost.js';
import type { Direction } from '../maze/Direction.js';
import type { GhostPenState } from './GhostPenState.js';
import type { GhostState, HuntingState } from './GhostState.js';

/** What step 3 adds to a ghost: a mode, and a place with respect to the house. The two vary apart. */
export interface GhostWithModes extends Ghost {
  getGhostState(): GhostState;
  setGhostState(state: GhostState): void;
  getGhostPenState(): GhostPenState;
  setGhostPenState(state: GhostPenState): void;

  /** The way that it will turn when it comes out of the house. */
  getOutOfPenDirection(): Direction;
  setOutOfPenDirection(direction: Direction): void;

  isEdible(): boolean;
  reverseDirectionIntention(): void;
  updateSpeed(): void;

  /** The timetable has moved on. Like the events below, it is ignored by a ghost that it does not concern. */
  changeGhostState(state: HuntingState): void;
  frighten(): void;
  flash(): void;
  calmDown(): void;
  beEaten(): void;
  release(): void;
}
