import { COMPASS, type Direction, DIRECTIONS } from './Direction.js';
import { TILE_SIZE, type TilePosition, wrapped } from './geometry.js';
import type { Maze } from './Maze.js';
import { Tile } from './Tile.js';

export class GridMaze implements Maze {
  /** @aggregation */
  private readonly tiles: Tile[][];
  private readonly width: number;
  private dots: number;

  /** The rows are of one length, with a sign for each tile. */
  public constructor(rows: readonly string[]) {
    this.tiles = rows.map((row) => Array.from(row, (sign) => Tile.withSign(sign)));
    this.width = rows[0]?.length ?? 0;
    this.dots = this.findTiles((tile) => tile.hasDot).length;
  }

  public getWidth(): number {
    return this.width;
  }

  public getHeight(): number {
    return this.tiles.length;
  }

  public getPixelWidth(): number {
    return this.getWidth() * TILE_SIZE;
  }

  public getPixelHeight(): number {
    return this.getHeight() * TILE_SIZE;
  }

  public getTile({ row, column }: TilePosition): Tile {
    return this.tiles[row]?.[column] ?? Tile.OUTSIDE;
  }

  public setTile(position: TilePosition, tile: Tile): void {
    if (this.getTile(position).hasDot) this.dots--;
    if (tile.hasDot) this.dots++;
    this.tiles[position.row]?.splice(position.column, 1, tile);
  }

  public getNeighbourTilePosition({ row, column }: TilePosition, direction: Direction): TilePosition {
    const { dx, dy } = COMPASS[direction];
    return { row: wrapped(row + dy, this.getHeight()), column: wrapped(column + dx, this.getWidth()) };
  }

  public getNeighbourTile(position: TilePosition, direction: Direction): Tile {
    return this.getTile(this.getNeighbourTilePosition(position, direction));
  }

  public getExits(position: TilePosition): Direction[] {
    return DIRECTIONS.filter((direction) => !this.getNeighbourTile(position, direction).isWall);
  }

  public findTiles(isWanted: (tile: Tile) => boolean): TilePosition[] {
    const found: TilePosition[] = [];
    for (let row = 0; row < this.getHeight(); row++) {
      for (let column = 0; column < this.getWidth(); column++) {
        if (isWanted(this.getTile({ row, column }))) found.push({ row, column });
      }
    }
    return found;
  }

  public getNumberOfDots(): number {
    return this.dots;
  }
}
