import type { BoardWithGhosts } from '../chase/BoardWithGhosts.js';
import type { Ghost } from '../chase/Ghost.js';
import { GhostType } from '../chase/GhostType.js';
import type { Personality } from '../chase/Personality.js';
import { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';
import { tileAhead } from './tileAhead.js';

/**
 * @pattern Strategy ConcreteStrategy
 * The cyan ghost closes a pincer: it aims opposite Blinky, across the tile that is two in front of Pac-Man.
 */
export class Inky implements Personality {
  public readonly type: GhostType = GhostType.Inky;
  public readonly side: number = -1;
  public readonly seatedDirection: Direction = Direction.Up;

  public chaseTarget(ghost: Ghost, board: BoardWithGhosts): TilePosition {
    const pivot = tileAhead(board.getPacMan(), 2);
    const partner = (board.getGhost(GhostType.Blinky) ?? ghost).getCurrentTile();
    return { row: 2 * pivot.row - partner.row, column: 2 * pivot.column - partner.column };
  }

  public scatterTarget(maze: Maze): TilePosition {
    return { row: maze.getHeight() - 2, column: maze.getWidth() - 1 };
  }
}
