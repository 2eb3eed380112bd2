import type { Direction } from '../../maze/Direction.js';
import type { TilePosition } from '../../maze/geometry.js';
import type { Tile } from '../../maze/Tile.js';

/** A maze that can be looked at, but not changed. Its sizes are in tiles. */
export interface ReadonlyMaze {
  readonly width: number;
  readonly height: number;

  /** The energizers count as dots. */
  readonly numberOfDots: number;

  /** Beyond the edges there is only `Tile.OUTSIDE`. */
  tileAt(position: TilePosition): Tile;

  /** The maze wraps on all four sides. */
  neighbour(position: TilePosition, direction: Direction): TilePosition;
  isOpen(position: TilePosition, direction: Direction): boolean;
  exits(position: TilePosition): Direction[];

  /** Row by row, from the top left corner. */
  positionsOf(isWanted: (tile: Tile) => boolean): TilePosition[];
  rows(): string[];
}
