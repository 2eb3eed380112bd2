import { itemAt, lowest } from '../../core/lists.js';
import { Corridors } from './Corridors.js';
import { Direction } from './Direction.js';
import { centreOf, type Point, squaredDistance, tileOf, type TilePosition } from './geometry.js';
import { HousePlan, middleOf } from './HousePlan.js';
import { Maze } from './Maze.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';
import { Tile } from './Tile.js';

/** What never changes in a maze: its tiles before any dot is eaten, and the places that follow from them. */
export class Layout {
  /** @composition */
  public readonly maze: ReadonlyMaze;
  /** @composition */
  public readonly corridors: Corridors;
  /** @composition */
  public readonly house: HousePlan | null;
  public readonly pacManStart: Point;
  public readonly bonusPoint: Point;

  public constructor(public readonly rows: readonly string[]) {
    this.maze = new Maze(rows);
    this.corridors = new Corridors(this.maze);
    this.house = HousePlan.of(this.maze);
    this.pacManStart = this.markedStart() ?? this.usualStart() ?? this.lowestDot();
    this.bonusPoint = this.belowHouse() ?? this.pacManStart;
  }

  public hasRows(rows: readonly string[]): boolean {
    return rows === this.rows || rows.join() === this.rows.join();
  }

  private markedStart(): Point | undefined {
    return this.maze.positionsOf((tile) => tile === Tile.START).map(centreOf)[0];
  }

  /** The lowest place on the middle line that is bare of dots, in a corridor that runs across. */
  private usualStart(): Point | undefined {
    const isBare = ({ x, y }: Point): boolean =>
      [x - 1, x].every((side) => !this.maze.tileAt(tileOf({ x: side, y })).hasDot);
    return this.crossings(middleOf(0, this.maze.width - 1)).findLast(isBare);
  }

  private lowestDot(): Point {
    const bottom: TilePosition = { row: this.maze.height, column: (this.maze.width - 1) / 2 };
    const dots = this.maze.positionsOf((tile) => tile.hasDot);
    const nearest = lowest(dots, (dot) => squaredDistance(dot, bottom));
    return centreOf(itemAt(nearest, 0));
  }

  private belowHouse(): Point | undefined {
    const { house } = this;
    return house === null
      ? undefined
      : this.crossings(house.doorPoint.x).find((point) => tileOf(point).row > house.lastRow);
  }

  /** From the top down, the points of a vertical line from which a corridor leads left. */
  private crossings(x: number): Point[] {
    const points = this.rows.map((_, row) => ({ x, y: centreOf({ row, column: 0 }).y }));
    return points.filter(
      (point) => !this.maze.tileAt(tileOf(point)).isWall && this.maze.isOpen(tileOf(point), Direction.Left),
    );
  }
}
