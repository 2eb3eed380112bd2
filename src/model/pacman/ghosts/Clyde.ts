import { squaredDistance, type TilePosition } from '../maze/geometry.js';
import { Ghost } from './Ghost.js';
import { GhostType } from './GhostType.js';

/** In tiles. */
export const SHY_DISTANCE = 8;

/**
 * @pattern TemplateMethod ConcreteClass
 * The orange ghost chases Pac-Man from afar, but makes for its corner once it is near him.
 */
export class Clyde extends Ghost {
  public readonly type: GhostType = GhostType.Clyde;
  protected readonly side: number = 1;

  public scatterTarget(): TilePosition {
    return { row: this.maze.height - 2, column: 0 };
  }

  public chaseTarget(): TilePosition {
    const { tile } = this.board.pacMan;
    return squaredDistance(this.tile, tile) >= SHY_DISTANCE ** 2 ? tile : this.scatterTarget();
  }
}
