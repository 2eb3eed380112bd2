import { centreOf, type Point, TILE_SIZE, tileOf, type TilePosition } from './geometry.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';
import { Tile } from './Tile.js';

const SEATS_APART = 16;
const BOB = 5;

/** The middle of a run of tiles: the centre of one, or the line between two. */
export function middleOf(firstColumn: number, lastColumn: number): number {
  const column = (firstColumn + lastColumn) / 2;
  return Number.isInteger(column) ? centreOf({ row: 0, column }).x : Math.ceil(column) * TILE_SIZE;
}

/** The fixed pixels of a ghost house, which follow from its door and its inside. */
export class HousePlan {
  /** In the corridor above the door: where ghosts come out and go in. */
  public readonly doorPoint: Point;

  /** The tile that the eyes of an eaten ghost aim at. */
  public readonly doorstep: TilePosition;
  public readonly lastRow: number;
  private readonly topLeft: Point;
  private readonly bottomRight: Point;
  private readonly seatY: number;

  private constructor(
    door: readonly [TilePosition, TilePosition],
    inside: readonly [TilePosition, TilePosition],
  ) {
    const [{ row, column }, doorEnd] = door;
    this.doorPoint = { x: middleOf(column, doorEnd.column), y: centreOf({ row: row - 1, column }).y };
    this.doorstep = tileOf({ ...this.doorPoint, x: this.doorPoint.x - 1 });
    this.lastRow = inside[1].row;
    this.topLeft = centreOf(inside[0]);
    this.bottomRight = centreOf(inside[1]);
    this.seatY = (this.topLeft.y + this.bottomRight.y) / 2;
  }

  /** `null` for a maze without a house. */
  public static of(maze: ReadonlyMaze): HousePlan | null {
    const [door, inside] = [Tile.DOOR, Tile.HOUSE].map((kind) => {
      const positions = maze.positionsOf((tile) => tile === kind);
      const [first, last] = [positions.at(0), positions.at(-1)];
      return first && last && ([first, last] as const);
    });
    return door && inside ? new HousePlan(door, inside) : null;
  }

  /** A waiting ghost bobs between these two heights. */
  public get ceiling(): number {
    return Math.max(this.seatY - BOB, this.topLeft.y);
  }

  public get floor(): number {
    return Math.min(this.seatY + BOB, this.bottomRight.y);
  }

  /** `side` is -1 for the left seat, 0 for the middle one and 1 for the right one. */
  public seat(side: number): Point {
    const x = this.doorPoint.x + side * SEATS_APART;
    return { x: Math.min(Math.max(x, this.topLeft.x), this.bottomRight.x), y: this.seatY };
  }
}
