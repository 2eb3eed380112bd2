export enum Direction {
  Up = 'up',
  Left = 'left',
  Down = 'down',
  Right = 'right',
}

/** In the order that settles a ghost's ties. */
export const DIRECTIONS: readonly Direction[] = Object.values(Direction);

/** `dx` and `dy` are one step that way, with y growing downwards. */
type Bearing = Readonly<{ dx: number; dy: number; opposite: Direction; clockwise: Direction }>;

export const COMPASS: Readonly<Record<Direction, Bearing>> = {
  up: { dx: 0, dy: -1, opposite: Direction.Down, clockwise: Direction.Right },
  left: { dx: -1, dy: 0, opposite: Direction.Right, clockwise: Direction.Up },
  down: { dx: 0, dy: 1, opposite: Direction.Up, clockwise: Direction.Left },
  right: { dx: 1, dy: 0, opposite: Direction.Left, clockwise: Direction.Down },
};

export function isSideways(first: Direction, second: Direction): boolean {
  return first !== second && first !== COMPASS[second].opposite;
}
