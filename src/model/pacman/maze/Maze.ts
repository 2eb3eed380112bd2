import { COMPASS, type Direction, DIRECTIONS } from './Direction.js';
import { type TilePosition, wrapped } from './geometry.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';
import { Tile } from './Tile.js';

/** A grid of tiles, which keeps count of its dots. */
export class Maze implements ReadonlyMaze {
  public readonly width: number;
  public readonly height: number;
  /** @aggregation */
  private readonly tiles: Tile[][];
  private dots: number;

  /** The rows are of one length, with a sign for each tile. */
  public constructor(rows: readonly string[]) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.tiles = rows.map((row) => Array.from(row, (sign) => Tile.withSign(sign)));
    this.dots = this.positionsOf((tile) => tile.hasDot).length;
  }

  public get numberOfDots(): number {
    return this.dots;
  }

  public tileAt({ row, column }: TilePosition): Tile {
    return this.tiles[row]?.[column] ?? Tile.OUTSIDE;
  }

  public setTile(position: TilePosition, tile: Tile): void {
    if (this.tileAt(position).hasDot) this.dots--;
    if (tile.hasDot) this.dots++;
    this.tiles[position.row]?.splice(position.column, 1, tile);
  }

  /** Whoever leaves by one side comes back by the other. */
  public neighbour({ row, column }: TilePosition, direction: Direction): TilePosition {
    const { dx, dy } = COMPASS[direction];
    return { row: wrapped(row + dy, this.height), column: wrapped(column + dx, this.width) };
  }

  public isOpen(position: TilePosition, direction: Direction): boolean {
    return !this.tileAt(this.neighbour(position, direction)).isWall;
  }

  public exits(position: TilePosition): Direction[] {
    return DIRECTIONS.filter((direction) => this.isOpen(position, direction));
  }

  public positionsOf(isWanted: (tile: Tile) => boolean): TilePosition[] {
    const found: TilePosition[] = [];
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) {
        const position = { row, column };
        if (isWanted(this.tileAt(position))) found.push(position);
      }
    }
    return found;
  }

  public rows(): string[] {
    return this.tiles.map((tiles) => tiles.map((tile) => tile.sign).join(''));
  }
}
