import { itemAt, lowest } from '../../core/lists.js';
import { COMPASS, Direction, DIRECTIONS } from '../maze/Direction.js';
import { isSameTile, squaredDistance, type TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import type { GhostBoard } from './GhostBoard.js';

/** A tile at which a ghost has to choose, and the way that it will be going when it gets there. */
export type Junction = Readonly<{ tile: TilePosition; heading: Direction }>;

/** The three ways in which a ghost chooses among the exits of a tile. None of them turns back by choice. */
export class Navigator {
  public constructor(private readonly board: GhostBoard) {}

  /** The exit whose next tile is nearest to the target as the crow flies: a ghost knows no more of the maze. */
  public towards(target: TilePosition, junction: Junction, mayGoUp: boolean): Direction {
    return this.best(junction, mayGoUp, (next) => squaredDistance(next, target));
  }

  public byShortestWay(target: TilePosition, junction: Junction): Direction {
    return this.best(junction, true, (next) => this.board.layout.corridors.distance(target, next));
  }

  /** As in the arcade game: one draw, then clockwise until there is a way. */
  public atRandom(junction: Junction): Direction {
    const exits = this.exits(junction, true);
    let direction = this.board.random.pick(DIRECTIONS);
    while (!exits.includes(direction)) direction = COMPASS[direction].clockwise;
    return direction;
  }

  /** The tiles that a ghost would go through from this junction, if its target stayed where it is. */
  public foresee(ghost: Ghost, { tile, heading }: Junction, length: number): TilePosition[] {
    const target = ghost.target();
    if (target === null) return [];
    const { maze } = this.board;
    const path = [tile];
    while (path.length < length && !isSameTile(tile, target) && maze.isOpen(tile, heading)) {
      tile = maze.neighbour(tile, heading);
      heading = ghost.mode.chooseExit(ghost, { tile, heading });
      path.push(tile);
    }
    return path;
  }

  private best(junction: Junction, mayGoUp: boolean, cost: (next: TilePosition) => number): Direction {
    const exits = this.exits(junction, mayGoUp);
    const cheapest = lowest(exits, (exit) => cost(this.board.maze.neighbour(junction.tile, exit)));
    return itemAt(cheapest, 0);
  }

  /** Never empty: in a dead end, the ghost does turn back. */
  private exits({ tile, heading }: Junction, mayGoUp: boolean): Direction[] {
    const back = COMPASS[heading].opposite;
    const open = this.board.maze.exits(tile);
    const allowed = open.filter((exit) => exit !== back && (mayGoUp || exit !== Direction.Up));
    if (allowed.length > 0) return allowed;
    return open.includes(back) ? [back] : open;
  }
}
