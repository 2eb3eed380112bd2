import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';
import type { BoardWithGhosts } from './BoardWithGhosts.js';
import type { Ghost } from './Ghost.js';
import type { GhostType } from './GhostType.js';

/**
 * @pattern Strategy Strategy
 * All ghosts move in the same way: only their targets and their places tell them apart.
 */
export interface Personality {
  readonly type: GhostType;
  /** Where it sits in the house: -1 on the left, 0 in the middle, 1 on the right. */
  readonly side: number;
  /** The way that it faces on its seat as a life begins; `null` for a ghost that begins outside. */
  readonly seatedDirection: Direction | null;

  chaseTarget(ghost: Ghost, board: BoardWithGhosts): TilePosition;
  scatterTarget(maze: Maze): TilePosition;
}
