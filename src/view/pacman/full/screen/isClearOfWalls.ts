import { type Point, tileOf } from '../../../../model/pacman/maze/geometry.js';
import type { ReadonlyMaze } from '../../../../model/pacman/full/maze/ReadonlyMaze.js';

/** Whether words of that width, in the maze's pixels, can stand there along a corridor. */
export function isClearOfWalls(maze: ReadonlyMaze, { x, y }: Point, width: number): boolean {
  const left = tileOf({ x: x - width / 2, y });
  const right = tileOf({ x: x + width / 2, y });
  for (let column = left.column; column <= right.column; column++)
    if (column < 0 || column >= maze.width || maze.tileAt({ row: left.row, column }).isWall) return false;
  return true;
}
