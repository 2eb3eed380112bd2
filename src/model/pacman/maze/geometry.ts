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

/** The x of the middle of a run of tiles: the centre of one, or the line between two. */
export function middleOf(firstColumn: number, lastColumn: number): number {
  const column = (firstColumn + lastColumn) / 2;
  return Number.isInteger(column) ? centreOf({ row: 0, column }).x : Math.ceil(column) * TILE_SIZE;
}
