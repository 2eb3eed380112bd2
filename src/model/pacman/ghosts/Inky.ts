import type { TilePosition } from '../maze/geometry.js';
import { Ghost } from './Ghost.js';
import { GhostType } from './GhostType.js';
import { tileAhead } from './tileAhead.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The cyan ghost closes a pincer: it aims opposite Blinky, across the tile that is two in front of Pac-Man.
 */
export class Inky extends Ghost {
  public readonly type: GhostType = GhostType.Inky;
  protected readonly side: number = -1;

  public scatterTarget(): TilePosition {
    return { row: this.maze.height - 2, column: this.maze.width - 1 };
  }

  public chaseTarget(): TilePosition {
    const pivot = tileAhead(this.board.pacMan, 2);
    const { tile } = this.board.ghosts.find(({ type }) => type === GhostType.Blinky) ?? this;
    return { row: 2 * pivot.row - tile.row, column: 2 * pivot.column - tile.column };
  }
}
