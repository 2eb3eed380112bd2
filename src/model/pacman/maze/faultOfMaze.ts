import { UNREACHABLE } from './Corridors.js';
import { tileOf, type TilePosition } from './geometry.js';
import { Layout } from './Layout.js';
import { Maze } from './Maze.js';
import { MAZE_SIZE, type MazeFault } from './MazeFault.js';
import { Tile } from './Tile.js';

/** The first reason why a grid of signs cannot be played on, or `null`. */
export function faultOfMaze(rows: readonly string[]): MazeFault | null {
  const fault = faultOfGrid(rows);
  if (fault !== null) return fault;
  const maze = new Maze(rows);
  if (maze.numberOfDots === 0) return { kind: 'no-dot', line: 1 };
  const [, secondStart] = maze.positionsOf((tile) => tile === Tile.START);
  if (secondStart) return { kind: 'second-start', ...placeOf(secondStart) };
  return faultOfDoor(maze) ?? faultOfHouse(maze) ?? faultOfDots(new Layout(rows));
}

function placeOf({ row, column }: TilePosition): { line: number; column: number } {
  return { line: row + 1, column: column + 1 };
}

export function faultOfGrid(rows: readonly string[]): MazeFault | null {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  for (const [row, text] of rows.slice(0, MAZE_SIZE.max).entries()) {
    const signs = Array.from(text);
    const column = signs.findIndex((sign) => !Tile.isSign(sign));
    if (column !== -1)
      return { kind: 'unknown-sign', ...placeOf({ row, column }), sign: signs[column] ?? '' };
    if (text.length !== width)
      return { kind: 'wrong-width', line: row + 1, found: text.length, expected: width };
  }
  const fits = [width, height].every((size) => size >= MAZE_SIZE.min && size <= MAZE_SIZE.max);
  return fits ? null : { kind: 'wrong-size', line: 1, width, height };
}

/** One door, all in a row, with a corridor above it and the house below. */
function faultOfDoor(maze: Maze): MazeFault | null {
  const door = maze.positionsOf((tile) => tile === Tile.DOOR);
  const misplaced = door.find(({ row, column }, index) => {
    const above = { row: row - 1, column };
    const isInLine = row === door[0]?.row && column === door[0].column + index;
    const hasCorridor = !maze.tileAt(above).isWall && maze.exits(above).length > 0;
    return !isInLine || !hasCorridor || maze.tileAt({ row: row + 1, column }) !== Tile.HOUSE;
  });
  return misplaced ? { kind: 'bad-door', ...placeOf(misplaced) } : null;
}

/** One full rectangle, which has a door. */
function faultOfHouse(maze: Maze): MazeFault | null {
  const inside = maze.positionsOf((tile) => tile === Tile.HOUSE);
  const [first] = inside;
  if (first === undefined) return null;
  const width = inside.filter(({ row }) => row === first.row).length;
  const stray = inside.find(
    ({ row, column }, index) =>
      row !== first.row + Math.floor(index / width) || column !== first.column + (index % width),
  );
  const hasDoor = maze.positionsOf((tile) => tile === Tile.DOOR).length > 0;
  return stray || !hasDoor || inside.length % width !== 0
    ? { kind: 'bad-house', ...placeOf(stray ?? first) }
    : null;
}

function faultOfDots({ maze, corridors, pacManStart }: Layout): MazeFault | null {
  const dots = maze.positionsOf((tile) => tile.hasDot);
  const lost = dots.find((dot) => corridors.distance(tileOf(pacManStart), dot) === UNREACHABLE);
  return lost ? { kind: 'dot-out-of-reach', ...placeOf(lost) } : null;
}
