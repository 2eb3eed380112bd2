import { itemAt, lowest } from '../../core/lists.js';
import { COMPASS, Direction } from '../maze/Direction.js';
import { squaredDistance, type TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';

/** A tile at which a ghost has to choose, and the way that it will be going when it gets there. */
export class Junction {
  public constructor(
    private readonly maze: Maze,
    private readonly tile: TilePosition,
    private readonly heading: Direction,
  ) {}

  /** The rule of a hunting ghost: the nearest way to its target as the crow flies, but not up from a no-up tile. */
  public towards(target: TilePosition): Direction {
    const mayGoUp = this.maze.getTile(this.tile).ghostCanGoUp;
    return this.cheapest((next) => squaredDistance(next, target), mayGoUp);
  }

  /** `cost` is asked about the tile beyond each exit. Ties go to up, left, down, right. */
  public cheapest(cost: (next: TilePosition) => number, mayGoUp: boolean = true): Direction {
    const costOf = (exit: Direction): number => cost(this.maze.getNeighbourTilePosition(this.tile, exit));
    return itemAt(lowest(this.getExits(mayGoUp), costOf), 0);
  }

  /** A ghost never turns back, except in a dead end. */
  public getExits(mayGoUp: boolean = true): Direction[] {
    const back = COMPASS[this.heading].opposite;
    const open = this.maze.getExits(this.tile);
    const allowed = open.filter((exit) => exit !== back && (mayGoUp || exit !== Direction.Up));
    if (allowed.length > 0) return allowed;
    return open.includes(back) ? [back] : open;
  }
}
