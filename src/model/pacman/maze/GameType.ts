import { itemAt, lowest } from '../../core/lists.js';
import { Direction } from './Direction.js';
import { centreOf, middleOf, type Point, squaredDistance, tileOf } from './geometry.js';
import { GridMaze } from './GridMaze.js';
import type { Maze } from './Maze.js';
import { BoardInitialisationError, faultOfGrid } from './MazeFault.js';
import { CLASSIC_MAZE, TEST_MAZE } from './mazes.js';
import { Tile } from './Tile.js';

/** A maze as each level begins: one of the course's two, or one from a file. */
export class GameType {
  public static readonly CLASSIC: GameType = new GameType(CLASSIC_MAZE);
  public static readonly TEST: GameType = new GameType(TEST_MAZE);

  public readonly numberOfDots: number;
  public readonly pacManStart: Point;

  public constructor(public readonly rows: readonly string[]) {
    const fault = faultOfGrid(rows);
    if (fault !== null) throw new BoardInitialisationError(fault);
    const maze = this.createMaze();
    this.numberOfDots = maze.getNumberOfDots();
    if (this.numberOfDots === 0) throw new BoardInitialisationError({ kind: 'no-dot', line: 1 });
    this.pacManStart = this.findStart(maze);
  }

  /** A file has a row on each line, and a sign for each tile. */
  public static fromFile(text: string): GameType {
    return new GameType(text.trim().split(/\s*[\r\n]\s*/));
  }

  public createMaze(): Maze {
    return new GridMaze(this.rows);
  }

  /** From the top down, the points of a vertical line from which a corridor leads left. */
  public findCrossings(maze: Maze, x: number): Point[] {
    return this.rows
      .map((_, row) => ({ x, y: centreOf({ row, column: 0 }).y }))
      .filter((point) => !maze.getTile(tileOf(point)).isWall)
      .filter((point) => !maze.getNeighbourTile(tileOf(point), Direction.Left).isWall);
  }

  /** The marked tile; or the lowest bare place of the middle line; or else the dot nearest to the bottom middle. */
  private findStart(maze: Maze): Point {
    const marked = maze.findTiles((tile) => tile === Tile.START).at(0);
    if (marked !== undefined) return centreOf(marked);

    const lastColumn = maze.getWidth() - 1;
    const hasDot = (x: number, y: number): boolean => maze.getTile(tileOf({ x, y })).hasDot;
    const middle = this.findCrossings(maze, middleOf(0, lastColumn));
    const bare = middle.findLast(({ x, y }) => !hasDot(x - 1, y) && !hasDot(x, y));
    if (bare !== undefined) return bare;

    const bottom = { row: maze.getHeight(), column: lastColumn / 2 };
    const dots = maze.findTiles((tile) => tile.hasDot);
    const nearest = lowest(dots, (dot) => squaredDistance(dot, bottom));
    return centreOf(itemAt(nearest, 0));
  }
}
