/** Rows count from 0 at the top, and columns from 0 at the house. */
export type TilePosition = Readonly<{ row: number; column: number }>;

/** A place in world units. A tile is one unit square, and the lawn's top left corner is the origin. */
export type Point = Readonly<{ x: number; y: number }>;

export function centreOf({ row, column }: TilePosition): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export function tileOf({ x, y }: Point): TilePosition {
  return { row: Math.floor(y), column: Math.floor(x) };
}

export function isWithin(radius: number, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy <= radius * radius;
}
