import type { BoardWithGhosts } from '../chase/BoardWithGhosts.js';
import type { Ghost } from '../chase/Ghost.js';
import { GhostType } from '../chase/GhostType.js';
import type { Personality } from '../chase/Personality.js';
import { Direction } from '../maze/Direction.js';
import { squaredDistance, type TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';

/** In tiles. */
export const SHY_DISTANCE = 8;

/**
 * @pattern Strategy ConcreteStrategy
 * The orange ghost chases Pac-Man from afar, but makes for its corner once it is near him.
 */
export class Clyde implements Personality {
  public readonly type: GhostType = GhostType.Clyde;
  public readonly side: number = 1;
  public readonly seatedDirection: Direction = Direction.Up;

  public chaseTarget(ghost: Ghost, board: BoardWithGhosts): TilePosition {
    const prey = board.getPacMan().getCurrentTile();
    const isFar = squaredDistance(ghost.getCurrentTile(), prey) >= SHY_DISTANCE ** 2;
    return isFar ? prey : this.scatterTarget(board.getMaze());
  }

  public scatterTarget(maze: Maze): TilePosition {
    return { row: maze.getHeight() - 2, column: 0 };
  }
}
