import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';
import type { BoardWithGhosts } from './BoardWithGhosts.js';
import type { Ghost } from './Ghost.js';
import { GhostType } from './GhostType.js';
import type { Personality } from './Personality.js';

/**
 * @pattern Strategy ConcreteStrategy
 * The red ghost aims at Pac-Man himself.
 */
export class Blinky implements Personality {
  public readonly type: GhostType = GhostType.Blinky;
  public readonly side: number = 0;
  public readonly seatedDirection: Direction | null = null;

  public chaseTarget(_ghost: Ghost, board: BoardWithGhosts): TilePosition {
    return board.getPacMan().getCurrentTile();
  }

  public scatterTarget(maze: Maze): TilePosition {
    return { row: 0, column: maze.getWidth() - 3 };
  }
}
