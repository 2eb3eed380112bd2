import { itemAt } from '../../core/lists.js';
import { centreOf, middleOf, type Point, tileOf, type TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';
import { BoardInitialisationError } from '../maze/MazeFault.js';
import { Tile } from '../maze/Tile.js';
import { faultOfHouse } from './faultOfHouse.js';

const SEATS_APART = 16;
const BOB = 5;

/** The fixed pixels of a ghost house, which follow from its door and its inside. */
export class HousePlan {
  /** In the corridor above the door: where ghosts come out and go in. */
  public readonly doorPoint: Point;
  /** The tile that the eyes of an eaten ghost aim at. */
  public readonly doorstep: TilePosition;
  public readonly lastRow: number;
  /** A waiting ghost bobs between these two heights. */
  public readonly ceiling: number;
  public readonly floor: number;
  private readonly topLeft: Point;
  private readonly bottomRight: Point;
  private readonly seatY: number;

  private constructor(door: readonly TilePosition[], inside: readonly TilePosition[]) {
    const { row, column } = itemAt(door, 0);
    const last = itemAt(inside, inside.length - 1);
    this.doorPoint = {
      x: middleOf(column, column + door.length - 1),
      y: centreOf({ row: row - 1, column }).y,
    };
    this.doorstep = tileOf({ x: this.doorPoint.x - 1, y: this.doorPoint.y });
    this.lastRow = last.row;
    this.topLeft = centreOf(itemAt(inside, 0));
    this.bottomRight = centreOf(last);
    this.seatY = (this.topLeft.y + this.bottomRight.y) / 2;
    this.ceiling = Math.max(this.seatY - BOB, this.topLeft.y);
    this.floor = Math.min(this.seatY + BOB, this.bottomRight.y);
  }

  /** `null` for a maze without a house. */
  public static of(maze: Maze): HousePlan | null {
    const fault = faultOfHouse(maze);
    if (fault !== null) throw new BoardInitialisationError(fault);
    const door = maze.findTiles((tile) => tile === Tile.DOOR);
    const inside = maze.findTiles((tile) => tile === Tile.HOUSE);
    return door.length > 0 ? new HousePlan(door, inside) : null;
  }

  /** `side` is -1 for the left seat, 0 for the middle one and 1 for the right one. */
  public seat(side: number): Point {
    const x = this.doorPoint.x + side * SEATS_APART;
    return { x: Math.min(Math.max(x, this.topLeft.x), this.bottomRight.x), y: this.seatY };
  }
}
