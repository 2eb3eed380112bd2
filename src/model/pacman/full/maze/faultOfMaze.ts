import { GameType } from '../../maze/GameType.js';
import { tileOf, type TilePosition } from '../../maze/geometry.js';
import { BoardInitialisationError, type MazeFault } from '../../maze/MazeFault.js';
import { Tile } from '../../maze/Tile.js';
import { UNREACHABLE } from './Corridors.js';
import { Layout } from './Layout.js';

/** The program's faults, and those that only the full game looks for. */
export type MazeFileFault =
  | MazeFault
  | Readonly<
      { line: number } & (
        | { kind: 'wrong-height'; found: number; expected: number }
        | { kind: 'dot-out-of-reach'; column: number }
        | { kind: 'second-start'; column: number }
      )
    >;

/** The first reason why a grid of signs cannot be played on, or `null`. */
export function faultOfMaze(rows: readonly string[]): MazeFileFault | null {
  try {
    const maze = new GameType(rows).createMaze();
    const [, secondStart] = maze.findTiles((tile) => tile === Tile.START);
    return secondStart ? { kind: 'second-start', ...placeOf(secondStart) } : faultOfDots(new Layout(rows));
  } catch (error) {
    if (error instanceof BoardInitialisationError) return error.fault;
    throw error;
  }
}

function placeOf({ row, column }: TilePosition): { line: number; column: number } {
  return { line: row + 1, column: column + 1 };
}

function faultOfDots({ maze, corridors, pacManStart }: Layout): MazeFileFault | null {
  const dots = maze.positionsOf((tile) => tile.hasDot);
  const lost = dots.find((dot) => corridors.distance(tileOf(pacManStart), dot) === UNREACHABLE);
  return lost ? { kind: 'dot-out-of-reach', ...placeOf(lost) } : null;
}
