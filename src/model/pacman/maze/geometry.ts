/** A tile is 8 pixels wide and high, and its centre is 3 pixels from its top left corner. */
export const TILE_SIZE = 8;
export const TILE_CENTRE = 3;

export type TilePosition = Readonly<{ row: number; column: number }>;

/** In pixels, which may be fractional. */
export type Point = Readonly<{ x: number; y: number }>;

export function tileOf({ x, y }: Point): TilePosition {
  return { row: Math.floor(y / TILE_SIZE), column: Math.floor(x / TILE_SIZE) };
}

export function centreOf({ row, column }: TilePosition): Point {
  return { x: column * TILE_SIZE + TILE_CENTRE, y: row * TILE_SIZE + TILE_CENTRE };
}

export function isSameTile(first: TilePosition, second: TilePosition): boolean {
  return first.row === second.row && first.column === second.column;
}

/** As the crow flies, in tiles. To compare distances, their squares are enough. */
export function squaredDistance(first: TilePosition, second: TilePosition): number {
  return (first.row - second.row) ** 2 + (first.column - second.column) ** 2;
}

/** Brings a coordinate that has left the board by one side back in by the other. */
export function wrapped(coordinate: number, size: number): number {
  return coordinate >= 0 && coordinate < size ? coordinate : ((coordinate % size) + size) % size;
}
