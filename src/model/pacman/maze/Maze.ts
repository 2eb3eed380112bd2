import type { Direction } from './Direction.js';
import type { TilePosition } from './geometry.js';
import type { Tile } from './Tile.js';

/** A grid of tiles, which wraps on all four sides. */
export interface Maze {
  /** In tiles. */
  getWidth(): number;
  getHeight(): number;
  getPixelWidth(): number;
  getPixelHeight(): number;

  /** Beyond the edges there is only `Tile.OUTSIDE`. */
  getTile(position: TilePosition): Tile;
  setTile(position: TilePosition, tile: Tile): void;
  getNeighbourTilePosition(position: TilePosition, direction: Direction): TilePosition;
  getNeighbourTile(position: TilePosition, direction: Direction): Tile;

  /** The directions in which no wall stands. */
  getExits(position: TilePosition): Direction[];

  /** Row by row, from the top left corner. */
  findTiles(isWanted: (tile: Tile) => boolean): TilePosition[];

  /** The energizers count as dots. */
  getNumberOfDots(): number;
}
