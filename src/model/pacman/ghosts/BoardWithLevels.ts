import type { BoardWithGhosts } from '../chase/BoardWithGhosts.js';
import type { GhostType } from '../chase/GhostType.js';
import type { Direction } from '../maze/Direction.js';
import type { HuntingState } from './GhostState.js';
import type { GhostWithModes } from './GhostWithModes.js';
import type { Speeds } from './Speeds.js';

/** What step 3 adds to a board. */
export interface BoardWithLevels extends BoardWithGhosts {
  getGhosts(): readonly GhostWithModes[];
  getGhost(type: GhostType): GhostWithModes | undefined;

  getLevel(): number;
  getSpeeds(): Speeds;

  /** The spare ones. */
  getNumberOfLives(): number;
  setNumberOfLives(lives: number): void;

  /** The mode that the timetable asks for. */
  getHuntingState(): HuntingState;

  /** Stops the timetable. */
  disableStateTime(): void;

  /** 0 when the ghosts are not frightened. */
  getFrightFramesLeft(): number;
  getRandomDirection(): Direction;
}
